import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

// Safe in the browser.

/** What a rate can be limited to. Naming an earlier one outweighs naming all the later ones. */
export const SCOPE_KINDS = ["engineer", "brand", "product", "serviceType", "warranty"] as const;
export type ScopeKind = (typeof SCOPE_KINDS)[number];
export type ScopeField = `${ScopeKind}Id`;
export const SCOPE_FIELDS = SCOPE_KINDS.map((kind): ScopeField => `${kind}Id`);

/** In a rate, null means any. */
export type Scope = Record<ScopeField, number | null>;
export const ANY_CALL = Object.fromEntries(SCOPE_FIELDS.map((field) => [field, null])) as Scope;
export type ScopeNames = Record<ScopeKind, string | null>;

export const AMOUNT_KINDS = ["serviceCharge", "incentive", "commission"] as const;
export type AmountKind = (typeof AMOUNT_KINDS)[number];

export type Amounts = {
  serviceCharge: Money | null;
  incentive: Money | null;
  withinDays: number | null;
  commission: Money | null;
  /** With two places, as `12.50`. */
  commissionPercent: string | null;
};

export type NewRate = Scope & Amounts & { from: Day };
export type Rate = NewRate & { id: number };

export type NamedRate = Rate & {
  names: ScopeNames;
  addedBy: string;
  addedAt: string;
  removedBy: string | null;
};

export type ListedRate = NamedRate & {
  state: "current" | "upcoming" | "ended" | "corrected" | "removed";
  /** The last day of each amount that a later rate takes over. It is before `from` for one that was corrected. */
  until: Partial<Record<AmountKind, Day>>;
};

export const RATE_LABELS = {
  from: "From",
  engineer: "Engineer",
  brand: "Brand",
  product: "Product",
  serviceType: "Service Type",
  warranty: "Warranty",
  serviceCharge: "Service Charge",
  incentive: "Incentive",
  withinDays: "Within Days",
  commission: "Commission",
  commissionPercent: "Commission %",
};

export const RATES_PATH = "/admin/rates";
export const APPLY_PATH = "/admin/rates/apply";

export function gives(rate: Amounts, kind: AmountKind): boolean {
  return rate[kind] !== null || (kind === "commission" && rate.commissionPercent !== null);
}

export function without<Priced extends Amounts>(rate: Priced, kinds: AmountKind[]): Priced {
  return {
    ...rate,
    ...(kinds.includes("serviceCharge") && { serviceCharge: null }),
    ...(kinds.includes("incentive") && { incentive: null, withinDays: null }),
    ...(kinds.includes("commission") && { commission: null, commissionPercent: null }),
  };
}

export function describeScope(names: Partial<ScopeNames>, whenAny = "Every call"): string {
  return SCOPE_KINDS.flatMap((kind) => names[kind] ?? []).join(" · ") || whenAny;
}

function describeWindow(days: number): string {
  return days === 0 ? "on the same day" : `within ${countOf(days, "day")}`;
}

/** "₹350.00", "₹50.00 within 2 days" or "30%". */
export function describeAmount(rate: Amounts, kind: AmountKind): string | null {
  if (kind === "commission" && rate.commissionPercent) return `${Number(rate.commissionPercent)}%`;
  const amount = rate[kind] && formatRupees(rate[kind]);
  return amount && kind === "incentive" ? `${amount} ${describeWindow(rate.withinDays ?? 0)}` : amount;
}

export function describeAmounts(rate: Amounts): string {
  return AMOUNT_KINDS.filter((kind) => gives(rate, kind))
    .map((kind) => `${RATE_LABELS[kind]} ${describeAmount(rate, kind)}`)
    .join(", ");
}
