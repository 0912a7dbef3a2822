import { plainAmount } from "./amounts";
import { isDoubtful, readLoosePhones } from "./cells";
import type { ColumnField } from "./column-fields";
import { fieldTexts } from "./field-texts";
import type { Plan } from "./plan";
import type { Row } from "./table";

/** A call's first row, and any others that a report gave it for its further parts. */
export type CallRow = Row & {
  partRows?: Row[];
  /** The file shows that its Part Amount is each part's own, and not the call's repeated. */
  pricesEachPart?: true;
};

/** What belongs to one part, where every other column belongs to the call. */
export function isPartField(field: ColumnField | null): boolean {
  return field === "parts" || field === "partQuantity" || field === "partAmount";
}

export function rowsOfCall(row: CallRow): Row[] {
  return [row, ...(row.partRows ?? [])];
}

/**
 * Puts a row under an earlier one of the same call if it names a part that the call does not have yet. A row that
 * repeats a part, or names another customer or brand, stays by itself to be judged a duplicate or a clash.
 */
export function gatherParts(rows: Row[], plan: Plan): CallRow[] {
  if (!plan.columns.some(({ field }) => field === "parts")) return rows;
  const writtenIn = fieldTexts(plan);
  const callFields = plan.columns.flatMap(({ field }) => (field && !isPartField(field) ? field : []));

  function keyOf(row: Row, field: ColumnField): string {
    const text = writtenIn(row, field);
    if (isDoubtful(text)) return "";
    return (field === "contactNumber" && readLoosePhones(text)?.first) || text.toLowerCase();
  }

  function agree(first: Row, row: Row): boolean {
    return (["contactNumber", "brandId"] as const).every((field) => {
      const [one, other] = [keyOf(first, field), keyOf(row, field)];
      return one === other || one === "" || other === "";
    });
  }

  const gathered: CallRow[] = [];
  const placeOfNumber = new Map<string, number>();
  const partsAt = new Map<number, Set<string>>();

  function join(place: number, row: Row): boolean {
    const first = gathered[place];
    const part = keyOf(row, "parts");
    if (!first || part === "" || !agree(first, row)) return false;
    const parts = partsAt.get(place) ?? new Set([keyOf(first, "parts")]);
    if (parts.has(part)) return false;
    partsAt.set(place, parts.add(part));
    if (!first.partRows?.push(row)) gathered[place] = { ...first, partRows: [row] };
    return true;
  }

  let above: number | undefined;
  for (const row of rows) {
    const number = keyOf(row, "callNumber");
    // Some reports leave all of the call blank beside its further parts.
    const continues = number === "" && callFields.every((field) => writtenIn(row, field) === "");
    const place = continues ? above : placeOfNumber.get(number);
    const joined = place !== undefined && join(place, row);
    above = joined ? place : gathered.push(row) - 1;
    if (number !== "" && place === undefined) placeOfNumber.set(number, above);
  }

  function hasSeveralPrices(call: CallRow): boolean {
    const prices = rowsOfCall(call).map((row) =>
      Number(plainAmount(writtenIn(row, "partAmount"), plan.decimalMark)),
    );
    return new Set(prices.filter(Boolean)).size > 1;
  }

  return gathered.some((call) => call.partRows && hasSeveralPrices(call))
    ? gathered.map((call) => (call.partRows ? { ...call, pricesEachPart: true } : call))
    : gathered;
}
