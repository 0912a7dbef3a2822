import { z } from "zod";
import { rawInput } from "@/lib/platform/access/inputs";

export function sheetRowInput(columns: number) {
  return z.object({
    line: z.int32().min(1),
    cells: z.array(rawInput()).max(columns),
    hidden: z.boolean().optional(),
    overflows: z.boolean().optional(),
  });
}
