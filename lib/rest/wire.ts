import { z } from "zod";
import type { Day } from "@/lib/values/day";

/** One query parameter. The operation behind the route judges its value. */
export const parameter = z.string("Must be given once").optional();

export const toggleParameter = z
  .enum(["true", "false"], "Must be true, or left out")
  .transform((text) => text === "true")
  .optional();

export const messageReply = z.object({ message: z.string() });

export function wireDay(day: Day): string {
  return `${day}T00:00:00.000Z`;
}

export const activeState = z.enum(["Active", "Disable"], "Must be Active or Disable");
