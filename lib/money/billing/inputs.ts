import { z } from "zod";
import { ADMIN } from "@/lib/platform/access/actor";
import {
  amountInput,
  gstRateInput,
  hsnInput,
  idInput,
  orEmpty,
  quantityInput,
  textInput,
} from "@/lib/platform/access/inputs";
import { cleanGstin, gstinFault, readState } from "@/lib/values/gst";
import { SHORT_TEXT } from "@/lib/values/text";
import { LONGEST_ADDRESS, LONGEST_DESCRIPTION, MOST_LINES } from "./document";
import { grossOf, paiseOf } from "./tax";

export const ACCOUNTS = { roles: ADMIN, duty: "accounts" } as const;

export const gstinInput = textInput(40)
  .transform(cleanGstin)
  .superRefine((gstin, context) => {
    const fault = gstinFault(gstin);
    if (fault) context.addIssue(fault);
  });

const stateInput = textInput(60)
  .transform(readState)
  .refine((code) => code !== null, "Must be a State's name or its two-digit code");

export const reasonInput = textInput(SHORT_TEXT);

const lineInput = z
  .object({
    description: textInput(LONGEST_DESCRIPTION),
    hsn: orEmpty(hsnInput).default(null),
    quantity: quantityInput.refine((quantity) => quantity > 0, "Must be more than 0"),
    unit: orEmpty(textInput(10)).default(null),
    price: amountInput,
    discount: orEmpty(amountInput)
      .default(null)
      .transform((amount) => amount ?? "0.00"),
    gstRate: orEmpty(gstRateInput).default(null),
    covered: z.boolean().default(false),
    partId: orEmpty(idInput).default(null),
  })
  .refine((line) => paiseOf(line.discount) <= paiseOf(grossOf(line)), {
    path: ["discount"],
    message: "The discount is more than the line",
    when: ({ issues }) => issues.length === 0,
  });

export const linesInput = z
  .array(lineInput, "Add at least one line")
  .min(1, "Add at least one line")
  .max(MOST_LINES, `A bill has at most ${MOST_LINES} lines`);

export const buyerInput = z.object({
  name: orEmpty(textInput(SHORT_TEXT)).default(null),
  address: orEmpty(textInput(LONGEST_ADDRESS)).default(null),
  state: orEmpty(stateInput).default(null),
  gstin: orEmpty(gstinInput).default(null),
});

/** What an estimate and an invoice are both drawn up from. */
export const draftInput = z.object({
  buyer: buyerInput.nullish(),
  /** By default as in the set-up. */
  pricesIncludeTax: z.boolean("Must be true or false").optional(),
  lines: linesInput,
  /** The total that the user was shown. Nothing is made if the set-up has since changed it. */
  shown: amountInput.optional(),
});
