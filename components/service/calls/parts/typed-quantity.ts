import type { PartName } from "@/lib/stock/catalogue/part";
import { isCounted, QUANTITY_MESSAGE, readQuantity } from "@/lib/values/quantity";

/** What is wrong with a typed quantity of this part, if anything. */
export function quantityFault(typed: string, part: PartName | null): string | undefined {
  const quantity = readQuantity(typed);
  if (quantity === null) return QUANTITY_MESSAGE;
  if (quantity === 0) return "Must be more than 0";
  return part && isCounted(part.unit) && !Number.isInteger(quantity) ? "Must be a whole number" : undefined;
}
