import { countOf } from "@/lib/values/text";
import { type Choices, columnKeys } from "../choices";
import { columnInfo, takesSeveralColumns } from "./column-fields";
import { fieldOfHeading } from "./headings";
import type { Column } from "./plan";
import { excerpt, type Row } from "./table";

export function rivalColumnCautions(columns: Column[], matches: Choices["matches"] = {}): string[] {
  const settled = columnKeys(columns).map((key) => matches[key]);
  return columns.flatMap(({ heading, field }, index) => {
    const wanted = field ? null : fieldOfHeading(heading);
    const used = wanted && columns.find((column) => column.field === wanted);
    return wanted && used && !(takesSeveralColumns(wanted) && settled[index] === null)
      ? [
          `${columnInfo(wanted).label} was read from the column "${used.heading}". Another, "${heading}", was ignored.`,
        ]
      : [];
  });
}

export function hiddenRowCautions(count: number, { skipHidden }: Choices): string[] {
  if (count === 0) return [];
  const is = count === 1 ? "is" : "are";
  return [
    `${countOf(count, "row")} ${is} hidden in the sheet and ${is} ${skipHidden ? "left out" : "imported"}.`,
  ];
}

export function closingNoteCautions(notes: Row[]): string[] {
  if (notes.length === 0) return [];
  const lines = excerpt(notes.map(({ line }) => line).join(", "));
  return notes.length === 1
    ? [`Line ${lines} is a note below the calls and was not read.`]
    : [`Lines ${lines} are notes below the calls and were not read.`];
}
