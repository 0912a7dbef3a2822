import { addDays, type Day } from "@/lib/values/day";
import {
  AMOUNT_KINDS,
  type AmountKind,
  gives,
  type ListedRate,
  type NewRate,
  type Rate,
  SCOPE_FIELDS,
  type Scope,
} from "./rate";

/** A bit for each master that is named, the engineer's the highest. */
function specificity(scope: Scope): number {
  return SCOPE_FIELDS.reduce((bits, field) => bits * 2 + Number(scope[field] !== null), 0);
}

export function scopeKey(scope: Scope, bits = specificity(scope)): string {
  const last = SCOPE_FIELDS.length - 1;
  return SCOPE_FIELDS.map((field, place) => (bits & (1 << (last - place)) ? scope[field] : "*")).join();
}

/** Of two that start together, the one entered later corrects the other. */
export function latestFirst(a: Rate, b: Rate): number {
  return a.from === b.from ? b.id - a.id : Number(a.from < b.from) * 2 - 1;
}

/** Equal for two amounts of which only one can stand. Incentives with different days are tiers, and stand together. */
export function slotOf(rate: NewRate, kind: AmountKind): string {
  return [scopeKey(rate), rate.from, kind, kind === "incentive" ? rate.withinDays : ""].join("|");
}

/** For each amount, the rate in force in each scope that fits, the most specific first. An incentive has its tiers. */
export type Choice = { serviceCharge: Rate[]; incentive: Rate[][]; commission: Rate[] };

export const NO_CHOICE: Choice = { serviceCharge: [], incentive: [], commission: [] };

export class RateBook {
  private readonly byScope = new Map<string, Rate[]>();
  private readonly levels: number[];

  constructor(rates: Rate[]) {
    for (const rate of rates.toSorted(latestFirst)) {
      const key = scopeKey(rate);
      if (!this.byScope.get(key)?.push(rate)) this.byScope.set(key, [rate]);
    }
    this.levels = [...new Set(rates.map(specificity))].sort((a, b) => b - a);
  }

  /** The rates of exactly this scope that give an amount, the latest first. */
  private giving(key: string, kind: AmountKind): Rate[] {
    return this.byScope.get(key)?.filter((rate) => gives(rate, kind)) ?? [];
  }

  /** The incentives of one scope on a day, the fewest days first. A later start replaces them all. */
  tiers(key: string, day: Day): Rate[] {
    const started = this.giving(key, "incentive").filter(({ from }) => from <= day);
    const together = started.filter(({ from }) => from === started[0]?.from);
    return together
      .filter((rate) => rate === together.find(({ withinDays }) => withinDays === rate.withinDays))
      .sort((a, b) => Number(a.withinDays) - Number(b.withinDays));
  }

  choose(call: Scope, day: Day): Choice {
    const keys = this.levels.map((bits) => scopeKey(call, bits)).filter((key) => this.byScope.has(key));
    const inForce = (kind: AmountKind): Rate[] =>
      keys.flatMap((key) => this.giving(key, kind).find(({ from }) => from <= day) ?? []);
    return {
      serviceCharge: inForce("serviceCharge"),
      incentive: keys.map((key) => this.tiers(key, day)).filter((tiers) => tiers.length > 0),
      commission: inForce("commission"),
    };
  }

  lastDays(rate: Rate): ListedRate["until"] {
    const ends = AMOUNT_KINDS.filter((kind) => gives(rate, kind)).flatMap((kind) => {
      const next = this.giving(scopeKey(rate), kind).findLast(
        (other) =>
          other.from > rate.from || (other.id > rate.id && slotOf(other, kind) === slotOf(rate, kind)),
      );
      return next ? [[kind, addDays(next.from, -1)]] : [];
    });
    return Object.fromEntries(ends);
  }
}

/** A book of only these rates makes the same choice again. */
export function idsIn({ serviceCharge, incentive, commission }: Choice): number[] {
  return [...new Set([...serviceCharge, ...incentive.flat(), ...commission].map(({ id }) => id))];
}
