import { columnKeys, REASON_HEADING, withFillIn } from "../choices";
import { keptChoices } from "../reader/kept-choices";
import { missingFields, type Plan, proposePlan, sheetLayouts } from "../reader/plan";
import type { Table } from "../reader/table";
import { brandIn } from "../values/brands";
import type { Source } from "./source";

type Headed = { columns: { heading: string }[] };

/** Lets a file of ten columns gain or lose three, or rename one. */
const LEAST_LIKENESS = 0.7;

/** A file of rejected rows has the same keys as its original. */
function headingKeys({ columns }: Headed): string[] {
  return columnKeys(
    columns.filter(
      ({ heading }) => heading && !heading.endsWith("(no heading)") && !heading.startsWith(REASON_HEADING),
    ),
  );
}

/** The share of all their headings that both have, in any order. */
function likeness(one: Headed, other: Headed): number {
  const [own, theirs] = [headingKeys(one), headingKeys(other)];
  const all = new Set([...own, ...theirs]).size;
  return all === 0 ? 0 : (own.length + theirs.length - all) / all;
}

export function isAlike(one: Headed, other: Headed): boolean {
  return likeness(one, other) >= LEAST_LIKENESS;
}

/** Brands whose portals run the same software have the same headings, and only the file's name tells them apart. */
function namesAnotherBrand(fileName: string, { choices, fileName: earlier }: Source): boolean {
  const [brand, given] = [brandIn(fileName), choices.fillIns?.brandId];
  return !!brand && !!given && brand !== brandIn(given) && brand !== brandIn(earlier);
}

/**
 * The source most like this file, on the sheet asked for, the sheet that the source reads or the likeliest one.
 * Of equals, the one whose last file was named alike wins, then the first.
 */
export function recognise(
  tables: Table[],
  fileName: string,
  sources: Source[],
  sheet?: string,
): Source | undefined {
  const sheets = sheetLayouts(tables);
  const letters = (name: string): string => name.toLowerCase().replace(/\.\w+$|\P{L}/gu, "");
  return sources
    .filter((source) => !namesAnotherBrand(fileName, source))
    .map((source) => {
      const tried = sheets.filter((own, rank) =>
        sheet === undefined ? rank === 0 || own.sheet === source.choices.sheet : own.sheet === sheet,
      );
      const fit = Math.max(0, ...tried.map((own) => likeness(own, source)));
      return { source, fit, named: Number(letters(source.fileName) === letters(fileName)) };
    })
    .filter(({ fit }) => fit >= LEAST_LIKENESS)
    .sort((a, b) => b.fit - a.fit || b.named - a.named)[0]?.source;
}

/** A date order that the file proves beats a remembered one. */
export function planFor(tables: Table[], source: Source | undefined, sheet?: string): Plan {
  const choices = source && keptChoices(source);
  const plan = proposePlan(tables, { ...choices, ...(sheet !== undefined && { sheet }) });
  // A sheet of the remembered name may since have been given other headings.
  return source && !isAlike(plan, source) ? proposePlan(tables, { ...choices, sheet }) : plan;
}

export type Known = { sources: Source[]; brands: string[] };
export type Wanted = { sheet?: string; picked?: Source };

/** What a preview starts from. With no brand in the file or its source, the file's name may suggest one. */
export function firstPreview(
  tables: Table[],
  fileName: string,
  { sources, brands, sheet, picked }: Known & Wanted,
): { plan: Plan; source?: Source } {
  const source = picked ?? recognise(tables, fileName, sources, sheet);
  const plan = planFor(tables, source, sheet);
  const brand = missingFields(plan).includes("brandId") && brandIn(fileName, brands);
  return {
    source,
    plan: brand ? proposePlan(tables, withFillIn(plan.choices ?? {}, "brandId", brand)) : plan,
  };
}
