import * as z from "zod/mini";
import { REQUIRED } from "@/lib/values/text";
import { INVALID_DAY, readTypedDay } from "@/lib/values/typed-day";

/** Text as it would be stored, or as it stands along with what is wrong with it. */
export type Reading = { text: string; error?: string };

export type TextRule = z.ZodMiniType<string, string>;

/** Checks and tidies a field's text with a plain function. */
export function readBy(read: (typed: string) => Reading): TextRule {
  return z.pipe(
    z.string(),
    z.transform((typed: string, context) => {
      const { text, error } = read(typed);
      if (error) context.issues.push({ code: "custom", input: typed, message: error });
      return text;
    }),
  );
}

export function textThat(holds: (typed: string) => boolean, message: string): TextRule {
  return z.string().check(z.refine(holds, message));
}

export function requiredText(message = REQUIRED): TextRule {
  return textThat((typed) => typed.trim() !== "", message);
}

/** A day as people type it, tidied to `2026-04-03`. Blank passes. */
export const dayRule = readBy((typed) => {
  const day = typed.trim() === "" ? "" : readTypedDay(typed);
  return day === null ? { text: typed, error: INVALID_DAY } : { text: day };
});
