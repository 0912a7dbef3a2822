import { isPartTwo } from "@/lib/service/calls/fields";
import { type ColumnField, isCallField } from "./reader/column-fields";
import type { Column, Plan } from "./reader/plan";

// How a file is read for someone without the accounts duty. The browser and the server share this.

export function fillsPartTwo(field: ColumnField | null | undefined): boolean {
  return !!field && isCallField(field) && isPartTwo(field);
}

export function partTwoHeadings({ columns }: { columns: Column[] }): string[] {
  return columns.filter(({ field }) => fillsPartTwo(field)).map(({ heading }) => heading);
}

export function partTwoNotice(headings: string[]): string {
  return `Part II columns are left out: ${headings.join(", ")}. An admin, or a team leader with the accounts duty, can add their figures by importing the same file and updating its known calls.`;
}

/** A column that is never read is never compared either, so no report can quote a stored figure. */
export function withoutPartTwo(plan: Plan): Plan {
  const headings = partTwoHeadings(plan);
  if (headings.length === 0) return plan;
  return {
    ...plan,
    columns: plan.columns.map((column) => (fillsPartTwo(column.field) ? { ...column, field: null } : column)),
    cautions: [partTwoNotice(headings), ...plan.cautions],
  };
}
