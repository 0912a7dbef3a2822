import { Refusal } from "@/lib/platform/access/refusal";
import { type DecimalMark, provenMark } from "./amounts";
import { type ColumnField, columnInfo, holdsDates } from "./column-fields";
import { type DateOrder, numericDate, provenOrder } from "./dates";
import type { Column } from "./plan";
import type { Row } from "./table";

function distinctTexts(body: Row[], columns: Column[], wanted: (field: ColumnField) => boolean): string[] {
  const texts = new Set<string>();
  columns.forEach(({ field }, index) => {
    if (field && wanted(field)) for (const { cells } of body) texts.add(cells[index]?.trim() ?? "");
  });
  return [...texts];
}

/** Read day first, `26-04-03` and `26-04-25` would be one day of the year, 22 years apart. */
function refuseShortYearFirst(callDates: string[]): void {
  const dates = callDates.flatMap((text) => numericDate(text) ?? []);
  if (dates.some(({ second, year }) => second > 12 || year.length === 4 || Number(year) > 31)) return;
  const firsts = new Set(dates.map(({ first }) => first));
  const lasts = new Set(dates.map(({ year }) => year));
  if (firsts.size === 1 && lasts.size > 1 && Math.min(...firsts) > 12) {
    throw new Refusal(
      "invalid",
      "The call dates have two-digit years and seem to put the year first. Save them with four-digit years.",
    );
  }
}

/** Month first only where some date proves it and none contradicts it. */
export function detectDateOrder(
  body: Row[],
  columns: Column[],
  fromWorkbook: boolean,
): { order: DateOrder; cautions: string[] } {
  refuseShortYearFirst(distinctTexts(body, columns, (field) => field === "callDate"));
  const texts = distinctTexts(body, columns, holdsDates);
  const proofs = new Set(texts.flatMap((text) => numericDate(text) ?? []).map(provenOrder));
  const cautions: string[] = [];
  if (proofs.has("monthFirst") && proofs.has("dayFirst")) {
    cautions.push("The file has both day-first and month-first dates. All were read day first: check them.");
  }

  // A spreadsheet set to the other order converts only the dates that it can, swapping day and month.
  const dateCells = fromWorkbook ? texts.filter((text) => /^\d{4}-\d\d-\d\d( |$)/.test(text)) : [];
  const allSwappable = dateCells.length > 0 && dateCells.every((day) => Number(day.slice(8, 10)) <= 12);
  if (allSwappable && proofs.size === 1 && !proofs.has(null)) {
    cautions.push(
      "Dates after the 12th are text in this workbook and the rest are date cells, so a spreadsheet may have swapped their day and month: check them.",
    );
  }
  return { order: proofs.has("monthFirst") && !proofs.has("dayFirst") ? "monthFirst" : "dayFirst", cautions };
}

/** A comma only where some amount proves it and none contradicts it. */
export function detectDecimalMark(body: Row[], columns: Column[]): DecimalMark {
  const proofs = new Set(
    distinctTexts(body, columns, (field) => columnInfo(field).kind === "money").map(provenMark),
  );
  return proofs.has(",") && !proofs.has(".") ? "," : ".";
}
