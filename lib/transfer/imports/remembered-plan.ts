import { layoutOf, type Remembered } from "./choices";
import { type Plan, proposePlan, sheetLayouts } from "./reader/plan";
import type { Table } from "./reader/table";

/** The memory that fits this file: of a sheet that was picked before, else of the sheet that would be read. */
export function fittingMemory(tables: Table[], memories: Remembered[]): Remembered | undefined {
  const sheets = sheetLayouts(tables);
  return memories.find(({ layout, choices }) =>
    sheets.some((own, rank) => own.layout === layout && (rank === 0 || own.sheet === choices.sheet)),
  );
}

/** A date order that the file proves beats a remembered one. */
export function rememberedPlan(tables: Table[], memory: Remembered | undefined, sheet?: string): Plan {
  const plan = proposePlan(tables, { ...memory?.choices, ...(sheet !== undefined && { sheet }) });
  // A sheet of the remembered name may since have been given other headings.
  return memory && layoutOf(plan) !== memory.layout
    ? proposePlan(tables, { ...memory.choices, sheet })
    : plan;
}
