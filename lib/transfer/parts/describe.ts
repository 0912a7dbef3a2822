import type { Master } from "@/lib/directory/masters/master";
import { OWNER_LABELS, OWNERS, PART_LABELS } from "@/lib/stock/catalogue/part";
import { excerpt } from "@/lib/transfer/imports/reader/table";
import { formatQuantity } from "@/lib/values/quantity";
import { formatRupees } from "@/lib/values/rupees";
import type { Accepted, Judgement } from "./judge";
import type { PartValues } from "./known-parts";
import { cellOf, type ListRow, type Place } from "./price-list";
import { LISTED, type PartCounts, type PartReport } from "./report";

const FACTS = ["brandId", "unit", "hsn", "gstRate", "cost", "price", "reorderLevel", "returnable"] as const;

const isAdded = ({ before }: Accepted): boolean => !before;
const isChanged = ({ changed }: Accepted): boolean => changed.length > 0;
const isStocked = ({ opening }: Accepted): boolean => opening !== null;

export function countsOf({ accepted, rejected, repeated }: Judgement): PartCounts {
  const [added, changed] = [accepted.filter(isAdded).length, accepted.filter(isChanged).length];
  return {
    ...{ added, changed, repeated },
    unchanged: accepted.length - added - changed,
    rejected: rejected.length,
    stocked: accepted.filter(isStocked).length,
    stockKept: accepted.filter(({ stockKept }) => stockKept).length,
  };
}

const placeOf = ({ line, sheet }: ListRow): Place => ({ line, ...(sheet && { sheet }) });

function describeStock({ opening, after }: Accepted): string {
  return OWNERS.flatMap((owner) =>
    opening?.[owner] ? `${OWNER_LABELS[owner]}: ${formatQuantity(opening[owner], after.unit)}` : [],
  ).join(", ");
}

/** It shows a cost only where a row gave one, which takes the accounts duty. */
export function reportOf(judgement: Judgement, brands: Master[]): PartReport {
  function shown(part: PartValues | undefined, field: keyof PartValues): string {
    const value = part?.[field] ?? null;
    if (value === null) return "empty";
    if (typeof value === "boolean") return value ? "Yes" : "No";
    if (field === "brandId") return brands.find(({ id }) => id === value)?.name ?? "";
    if (field === "cost" || field === "price") return formatRupees(String(value));
    return field === "gstRate" ? `${value}%` : String(value);
  }
  function list<More>(isWanted: (each: Accepted) => boolean, more: (each: Accepted) => More) {
    return judgement.accepted
      .filter(isWanted)
      .slice(0, LISTED)
      .map((each) => ({ ...placeOf(each.row), code: each.after.code, name: each.after.name, ...more(each) }));
  }
  return {
    counts: countsOf(judgement),
    added: list(isAdded, ({ after }) => ({
      facts: FACTS.filter((field) => after[field] !== null && after[field] !== false)
        .map((field) => `${PART_LABELS[field]}: ${shown(after, field)}`)
        .join(" · "),
    })),
    changed: list(isChanged, ({ before, after, changed }) => ({
      changes: changed.map((field) => ({
        label: PART_LABELS[field],
        from: shown(before, field),
        to: shown(after, field),
      })),
    })),
    stocked: list(isStocked, (each) => ({ stock: describeStock(each) })),
    rejected: judgement.rejected.map(({ row, reason }) => ({
      ...placeOf(row),
      code: excerpt(cellOf(row, "code")),
      name: excerpt(cellOf(row, "name")),
      reason,
    })),
  };
}
