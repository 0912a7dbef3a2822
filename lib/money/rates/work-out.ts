import Big from "big.js";
import type { GivenFigures } from "@/db/schema/rates";
import { RATED_FIELDS } from "@/lib/service/calls/fields";
import { type Day, daysBetween } from "@/lib/values/day";
import { type Money, toMoney } from "@/lib/values/money";
import type { Choice } from "./precedence";
import type { CallLabel, Hold, Lack, RatedField } from "./pricing";
import type { Rate, Scope } from "./rate";

export type Figures = Record<RatedField, Money | null>;

export type CallToPrice = CallLabel &
  Scope &
  Figures & {
    callDate: Day;
    gdDate: Day | null;
    finished: boolean;
    brandPays: boolean;
    collected: Money | null;
    /** Within its payments. No commission is due on it. */
    gst: Money;
    partAmount: Money | null;
    isCommissionPaid: boolean;
    isClaimPaid: boolean;
    isBrandBilled: boolean;
    /** Null until the call has been priced. */
    rateIds: number[] | null;
    brandPaid: boolean | null;
    given: GivenFigures | null;
  };

/** What a rate gives. An incentive that was missed has its rate but no amount. */
export type Due = { amount: Money | null; rate: Rate; base?: Money };

export type Outcome = {
  due: Partial<Record<RatedField, Due>>;
  holds: Record<RatedField, Hold | null>;
  /** What the call should have. */
  figures: Figures;
  lacks: Lack[];
};

export function eachField<Value>(value: (field: RatedField) => Value): Record<RatedField, Value> {
  return Object.fromEntries(RATED_FIELDS.map((field) => [field, value(field)])) as Record<RatedField, Value>;
}

/** Counted from the dates, since a stored TAT may have been typed or imported. */
export function daysTaken({ callDate, gdDate }: CallToPrice): number {
  return Math.max(0, daysBetween(callDate, gdDate ?? callDate));
}

function isTyped(call: CallToPrice, field: RatedField): boolean {
  return call[field] !== null && call[field] !== call.given?.[field]?.amount;
}

/** A commission typed in the other box is this job's, unless the brand and the customer both pay for it. */
function hasOtherCommission(call: CallToPrice, field: RatedField): boolean {
  const other = field === "commissionIw" ? "commissionOw" : "commissionIw";
  return isTyped(call, other) && call[other] !== "0.00" && !(call.brandPays && labourPaid(call));
}

function holdOn(call: CallToPrice, field: RatedField): Hold | null {
  const isCommission = field === "commissionIw" || field === "commissionOw";
  // Both commissions stand once either is paid, or a change of warranty would have the job paid twice.
  if (isCommission && call.isCommissionPaid) return "paid";
  if (!isCommission && call.isBrandBilled) return "billed";
  if (call[field] === null) return isCommission && hasOtherCommission(call, field) ? "typed" : null;
  if (!isCommission && call.isClaimPaid) return "paid";
  return isTyped(call, field) ? "typed" : null;
}

function incentiveDue(call: CallToPrice, tiers: Rate[] = []): Due | undefined {
  const met = tiers.find(({ withinDays }) => daysTaken(call) <= Number(withinDays));
  const rate = met ?? tiers.at(-1);
  return rate && { amount: met?.incentive ?? null, rate };
}

/** With nothing to take a percentage of, only a flat rate counts. */
function commissionDue(rates: Rate[], of: Big | null): Due | undefined {
  const rate = rates.find(({ commission }) => of !== null || commission !== null);
  if (!rate?.commissionPercent || !of) return rate && { amount: rate.commission, rate };
  const base = toMoney(of.gt(0) ? of : 0);
  return { amount: toMoney(Big(base).times(rate.commissionPercent).div(100)), rate, base };
}

function labourPaid({ collected, gst, partAmount }: CallToPrice): Big | null {
  const paid = Big(collected ?? 0);
  return paid.gt(0) ? paid.minus(gst).minus(partAmount ?? 0) : null;
}

function amountsDue(call: CallToPrice, choice: Choice, holds: Outcome["holds"]): Outcome["due"] {
  if (!call.brandPays) return { commissionOw: commissionDue(choice.commission, labourPaid(call)) };
  const [rate] = choice.serviceCharge;
  const charge = holds.serviceCharge ? call.serviceCharge : rate?.serviceCharge;
  return {
    serviceCharge: rate && { amount: rate.serviceCharge, rate },
    incentive: incentiveDue(call, choice.incentive[0]),
    commissionIw: commissionDue(choice.commission, charge ? Big(charge) : null),
  };
}

function lacksOf(call: CallToPrice, choice: Choice, { figures, holds }: Omit<Outcome, "lacks">): Lack[] {
  if (!call.finished || !call.gdDate) return [];
  const isEmpty = (field: RatedField): boolean => figures[field] === null && !holds[field];
  const lacks: Lack[] = call.brandPays && isEmpty("serviceCharge") ? ["serviceCharge"] : [];
  if (!isEmpty(call.brandPays ? "commissionIw" : "commissionOw")) return lacks;
  if (choice.commission.length === 0) return [...lacks, "commission"];
  return call.brandPays ? lacks : ["flatCommission"];
}

export function workOut(call: CallToPrice, choice: Choice): Outcome {
  const holds = eachField((field) => holdOn(call, field));
  const due = amountsDue(call, choice, holds);
  const figures = eachField((field) => (holds[field] ? call[field] : (due[field]?.amount ?? null)));
  return { due, holds, figures, lacks: lacksOf(call, choice, { due, holds, figures }) };
}
