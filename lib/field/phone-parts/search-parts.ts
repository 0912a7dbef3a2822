import type { PhoneCatalogue, PhonePart } from "@/lib/field/engineer-jobs/job-parts";

export const MOST_FOUND = 30;

/** A code is the same with or without its dashes and spaces. */
const bare = (code: string): string => code.replace(/[-\s./_]/g, "");

export const hasCode = ({ code }: PhonePart, text: string): boolean =>
  bare(code.toLowerCase()) === bare(text.toLowerCase());

export type SearchableParts = { part: PhonePart; code: string; text: string }[];

export function searchable(parts: PhonePart[]): SearchableParts {
  return parts.map((part) => {
    const code = bare(part.code.toLowerCase());
    return { part, code, text: `${part.name} ${part.code} ${code} ${part.brand ?? ""}`.toLowerCase() };
  });
}

export const partsIn = ({ brands, rows }: PhoneCatalogue): PhonePart[] =>
  rows.map(([id, code, name, unit, brand, returnable, price, hsn = null, gstRate = null]) => ({
    id,
    code,
    name,
    unit,
    brand: brands[brand] ?? null,
    returnable: returnable === 1,
    ...(price !== undefined && { selling: { price, hsn, gstRate } }),
  }));

/** Those with every word: the very code first, then the job's brand, then no brand, then the rest. */
export function searchParts(parts: SearchableParts, typed: string, brand: string): PhonePart[] {
  const words = typed.toLowerCase().split(/\s+/);
  const wanted = bare(typed.toLowerCase());
  const ranks: PhonePart[][] = [[], [], [], []];
  for (const { part, code, text } of parts) {
    const rank = ranks[code === wanted ? 0 : part.brand === brand ? 1 : part.brand ? 3 : 2] ?? [];
    if (rank.length < MOST_FOUND && (code === wanted || words.every((word) => text.includes(word))))
      rank.push(part);
  }
  return ranks.flat().slice(0, MOST_FOUND);
}
