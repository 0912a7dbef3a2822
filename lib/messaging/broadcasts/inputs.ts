import { z } from "zod";
import { dayInput, orEmpty, rawInput, recordInput, textInput } from "@/lib/platform/access/inputs";
import { fileIdInput } from "@/lib/service/media/inputs";
import {
  describeInvalid,
  ENDING_AUDIENCES,
  FILL_FIELDS,
  LONGEST_VALUE,
  MOST_RECIPIENTS,
  readNumbers,
  TOO_MANY_NUMBERS,
} from "./broadcast";

/** Room for the most recipients, written out in full and several times over. */
const LONGEST_LIST = MOST_RECIPIENTS * 100;

export const rangeInput = z
  .object({ from: dayInput, to: dayInput })
  .refine(({ from, to }) => from <= to, "Please select a valid date range.");

export const numbersInput = rawInput(undefined, LONGEST_LIST).transform((text, context) => {
  const { phones, invalid } = readNumbers(text);
  if (invalid.length > 0) context.addIssue(describeInvalid(invalid));
  else if (phones.length === 0) context.addIssue("Enter at least one number");
  else if (phones.length > MOST_RECIPIENTS) context.addIssue(TOO_MANY_NUMBERS);
  return phones;
});

const fillInput = z.object({
  field: z.enum(FILL_FIELDS).nullable(),
  text: orEmpty(textInput(LONGEST_VALUE)),
});

export const templateIdInput = rawInput("No template selected.").min(1, "No template selected.");

export const draftInput = z.object({
  templateId: templateIdInput,
  numbers: numbersInput,
  /** What ends in this range supplies the fields, or with no audience, a call with a follow-up in it. */
  range: rangeInput.safeExtend({ audience: z.enum(ENDING_AUDIENCES).optional() }).nullish(),
  fills: recordInput(rawInput(), fillInput, 500).default({}),
  fileId: fileIdInput.nullish(),
  mediaLink: orEmpty(
    textInput(2048).pipe(z.url({ protocol: /^https$/, error: "Must be a link that starts with https://" })),
  ).optional(),
});

export type DraftInput = z.input<typeof draftInput>;
export type Draft = z.output<typeof draftInput>;
