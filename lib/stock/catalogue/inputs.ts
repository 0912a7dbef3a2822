import { z } from "zod";
import {
  amountInput,
  gstRateInput,
  hsnInput,
  idInput,
  orEmpty,
  quantityInput,
  textInput,
} from "@/lib/platform/access/inputs";
import { UNITS } from "@/lib/values/quantity";
import { SHORT_TEXT } from "@/lib/values/text";
import { OWNERS } from "./part";

/** As many rows as one delivery, issue or challan may have. */
export const MOST_ITEMS = 500;

export const someQuantityInput = quantityInput.refine((quantity) => quantity > 0, "Must be more than 0");

export const ownerInput = z.enum(OWNERS, "Must be centre or brand");

export const unitInput = z.enum(UNITS, `Must be one of ${UNITS.join(", ")}`);

export const noteInput = orEmpty(textInput(SHORT_TEXT)).default(null);

export function listInput<Item extends z.ZodType>(item: Item) {
  return z
    .array(item, "Must be a list")
    .min(1, "Choose at least one")
    .max(MOST_ITEMS, `Must be at most ${MOST_ITEMS} at a time`);
}

const oneLine = (maxLength: number) => textInput(maxLength).transform((text) => text.replace(/\s+/g, " "));

/** What is left out stays as it is, or empty in a new part. */
export const partInput = z.object({
  code: oneLine(60),
  name: oneLine(SHORT_TEXT),
  brandId: orEmpty(idInput).optional(),
  unit: orEmpty(unitInput).optional(),
  hsn: orEmpty(hsnInput).optional(),
  gstRate: orEmpty(gstRateInput).optional(),
  cost: orEmpty(amountInput).optional(),
  price: orEmpty(amountInput).optional(),
  reorderLevel: orEmpty(quantityInput).optional(),
  returnable: z.boolean("Must be true or false").optional(),
});
