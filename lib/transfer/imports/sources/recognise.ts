import { Refusal } from "@/lib/platform/access/refusal";
import { columnKeys, REASON_HEADING, withFillIn } from "../choices";
import { columnInfo } from "../reader/column-fields";
import { missingFields, type Plan, proposePlan, sheetLayouts } from "../reader/plan";
import type { Table } from "../reader/table";
import { brandIn } from "../values/brands";
import { keptChoices } from "./kept-choices";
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
 * The source most like this file, on the sheet asked for, the sheet that the source reads or the likeliest one. It is
 * followed by any other brand's that fits too, unless this file is named as only one of theirs was.
 */
function recognise(tables: Table[], fileName: string, sources: Source[], sheet?: string): Source[] {
  const sheets = sheetLayouts(tables);
  const letters = (name: string): string => name.toLowerCase().replace(/\.\w+$|\P{L}/gu, "");
  const fitting = sources
    .filter((source) => !namesAnotherBrand(fileName, source))
    .map((source) => {
      const tried = sheets.filter((own, rank) =>
        sheet === undefined ? rank === 0 || own.sheet === source.choices.sheet : own.sheet === sheet,
      );
      const fit = Math.max(0, ...tried.map((own) => likeness(own, source)));
      const named = Number(letters(source.fileName) === letters(fileName));
      return { source, fit, named, brand: source.choices.fillIns?.brandId };
    })
    .filter(({ fit }) => fit >= LEAST_LIKENESS)
    .sort((a, b) => b.fit - a.fit || b.named - a.named);
  const [best] = fitting;
  return fitting
    .filter(
      (one) =>
        one === best || (one.fit === best?.fit && one.named === best.named && one.brand !== best.brand),
    )
    .map(({ source }) => source);
}

function goneColumnCautions(plan: Plan, { name, columns }: Source): string[] {
  const [keys, present] = [columnKeys(columns), columnKeys(plan.columns)];
  return columns.flatMap(({ heading, field }, index) =>
    field && !present.includes(keys[index] ?? "")
      ? `${name} gave ${columnInfo(field).label} in the column "${heading}", which this file lacks.`
      : [],
  );
}

/** A date order that the file proves beats a remembered one. */
function planFor(tables: Table[], source: Source | undefined, sheet?: string): Plan {
  const choices = source && keptChoices(source);
  const plan = proposePlan(tables, { ...choices, ...(sheet !== undefined && { sheet }) });
  // A sheet of the remembered name may since have been given other headings.
  return source && !isAlike(plan, source) ? proposePlan(tables, { ...choices, sheet }) : plan;
}

/** For the command and the API, which can neither ask whose file it is nor show its columns. */
export function unattendedPlan(
  tables: Table[],
  fileName: string,
  sources: Source[],
): { plan: Plan; source?: Source } {
  const [source, rival] = recognise(tables, fileName, sources);
  if (source && rival) {
    throw new Refusal(
      "invalid",
      `The file could be from ${source.name} or ${rival.name}. Put the brand in its name, or import it in the browser.`,
    );
  }
  const plan = planFor(tables, source);
  return {
    source,
    plan: { ...plan, cautions: [...plan.cautions, ...(source ? goneColumnCautions(plan, source) : [])] },
  };
}

export type Known = { sources: Source[]; brands: string[] };
export type Wanted = { sheet?: string; picked?: Source };

/** `rivals` are the sources between which the user must choose. The plan then has no brand. */
export type FirstPreview = { plan: Plan; source?: Source; rivals?: Source[] };

/** What a preview starts from. With no brand in the file or its source, the file's name may suggest one. */
export function firstPreview(
  tables: Table[],
  fileName: string,
  { sources, brands, sheet, picked }: Known & Wanted,
): FirstPreview {
  const fitting = picked ? [picked] : recognise(tables, fileName, sources, sheet);
  const plan = planFor(tables, fitting[0], sheet);
  const withBrand = (brand: string | null): Plan =>
    proposePlan(tables, withFillIn(plan.choices ?? {}, "brandId", brand));
  if (fitting.length > 1) return { plan: withBrand(null), rivals: fitting };
  const brand = missingFields(plan).includes("brandId") && brandIn(fileName, brands);
  return { source: fitting[0], plan: brand ? withBrand(brand) : plan };
}
