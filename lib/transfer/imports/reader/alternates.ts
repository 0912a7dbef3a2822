import { PLACEHOLDER, readLoosePhones } from "./cells";
import type { RowValues } from "./read-row";

type Alternates = { standIn: string | null; others: string[] };

/**
 * Reads a row's alternate numbers, a line each. The first stands in for a missing mobile. The others are for Remarks,
 * as they were written if they have a note or are no ten-digit number.
 */
export function readAlternates(written: string, values: RowValues, lacksMobile: boolean): Alternates {
  const alternates: Alternates = { standIn: null, others: [] };
  if (written === "") return alternates;
  for (const text of written.split("\n").map((line) => line.trim())) {
    if (/^(0*|#N\/A)$/.test(text) || PLACEHOLDER.test(text)) continue;
    const found = readLoosePhones(text);
    if (found && lacksMobile) alternates.standIn ??= found.first;
    const known = [alternates.standIn, values.contactNumber, values.whatsappNumber];
    const numbers = found && !found.hasNote ? [found.first, ...found.others] : [text];
    alternates.others.push(...numbers.filter((number) => !known.includes(number)));
  }
  return alternates;
}
