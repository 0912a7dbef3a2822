import { z } from "zod";
import { idInput, pincodeInput, textInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { formatCount, SHORT_TEXT } from "@/lib/values/text";
import { MOST_A_DAY, MOST_LISTED } from "./named";

// Schemas keep their inferred types: operations derive their input types from them.

export function listInput<Item extends z.ZodType>(item: Item) {
  return z
    .array(item, "Must be a list")
    .max(MOST_LISTED, `Must have at most ${formatCount(MOST_LISTED)} entries`);
}

export const coverageInput = z.object({
  pincodes: listInput(pincodeInput),
  routes: listInput(textInput(SHORT_TEXT)),
  productIds: listInput(idInput),
  brandIds: listInput(idInput),
  dailyCapacity: wholeNumberInput(0, MOST_A_DAY),
  weeklyOff: listInput(wholeNumberInput(1, 7)),
});

export const byEngineer = z.object({ engineerId: idInput });
