import { set } from "react-hook-form";
import type { FormKit } from "@/components/form/use-form";
import type { Ledgers, Scheme } from "@/lib/money/billing/billing";
import type { LastSerials } from "@/lib/money/billing/numbers";
import type { Stored } from "@/lib/money/billing/save-billing";
import {
  formatNumber,
  patternFault,
  SERIES_KINDS,
  type SeriesKind,
  seriesName,
} from "@/lib/money/billing/series";
import type { Problem } from "@/lib/platform/access/refusal";

const TEXTS = [
  ...(["legalName", "address", "phone", "gstin", "upiId", "bank", "logo", "terms"] as const),
  ...(["labourHsn", "partsHsn", "gstRate", "visitingCharge", "startDay"] as const),
];

type TextName =
  (typeof TEXTS)[number] | `series_${SeriesKind}_${"pattern" | "start"}` | `ledgers_${keyof Ledgers}`;

/** Flat, with `_` for each step of a path, so that the form can tell each series' and ledger's change apart. */
export type SetUpValues = Record<TextName, string> & { scheme: Scheme; prices: "included" | "added" };

export type SetUpForm = FormKit<SetUpValues>;

/** `year` is the financial year. A series' start holds only for the year that it was given in. */
export function valuesOf(stored: Stored, year: number): SetUpValues {
  const series = SERIES_KINDS.flatMap((kind) => {
    const { pattern, start, startYear } = stored.series[kind];
    return [
      [`series_${kind}_pattern`, pattern],
      [`series_${kind}_start`, String(startYear === year ? start : 1)],
    ];
  });
  return {
    ...Object.fromEntries([
      ...TEXTS.map((name) => [name, String(stored[name] ?? "")]),
      ...Object.entries(stored.ledgers).map(([key, name]) => [`ledgers_${key}`, name]),
      ...series,
    ]),
    scheme: stored.scheme,
    prices: stored.pricesIncludeTax ? "included" : "added",
  };
}

const OF_TAX = ["gstRate", "prices", "ledgers_cgst", "ledgers_sgst", "ledgers_igst"];

/** The fields that a seller of each kind is not shown. */
const HIDDEN: Record<Scheme, string[]> = {
  regular: [],
  composition: OF_TAX,
  unregistered: [...OF_TAX, "gstin", "labourHsn", "partsHsn"],
};

export const isShown = (scheme: Scheme, name: keyof SetUpValues): boolean => !HIDDEN[scheme].includes(name);

/** Only the changes, so that a colleague's are kept. A first set-up also sends what it was offered. */
export function inputOf(values: SetUpValues, changes: Partial<SetUpValues>, isFirst: boolean): object {
  const { legalName, phone, scheme } = values;
  const sent = { ...(isFirst && { legalName, scheme, ...(phone && { phone }) }), ...changes };
  const input = sent.scheme === "unregistered" ? { gstin: "" } : {};
  for (const [name, value] of Object.entries(sent)) {
    if (!isShown(scheme, name as keyof SetUpValues)) continue;
    if (name === "prices") set(input, "pricesIncludeTax", value === "included");
    else set(input, name.replaceAll("_", "."), value);
  }
  return input;
}

export function withFlatPaths(problem: Problem): Problem {
  if (!problem.paths) return problem;
  const paths = Object.entries(problem.paths).map(([path, message]) => [path.replaceAll(".", "_"), message]);
  return { ...problem, paths: Object.fromEntries(paths) };
}

/** What a series would number next, or why it could not. */
export function previewSeries(
  typed: { pattern: string; start: string },
  year: number,
  serials: LastSerials,
): string {
  const pattern = typed.pattern.trim().toUpperCase();
  const start = /^[1-9]\d{0,6}$/.test(typed.start.trim()) ? Number(typed.start) : null;
  const fault = patternFault(pattern, start ?? 1);
  if (fault) return fault;
  const last = serials[seriesName(pattern, year)];
  if (last) return `Next: ${formatNumber(pattern, year, last + 1)}, after the last one issued`;
  return start ? `Next: ${formatNumber(pattern, year, start)}` : "Start at a whole number, such as 1";
}
