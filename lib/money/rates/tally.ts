import { createHash } from "node:crypto";
import Big from "big.js";
import { RATED_FIELDS } from "@/lib/service/calls/fields";
import type { DayRange } from "@/lib/values/day-range";
import { toMoney } from "@/lib/values/money";
import { scopeKey } from "./precedence";
import type { Priced } from "./price-calls";
import type { Difference, Gap, ListedCall, PricingReport } from "./pricing";
import type { Scope, ScopeNames } from "./rate";
import { eachField } from "./work-out";

const LISTED = 200;
const LISTED_IN_A_GAP = 20;

function differencesOf({ call, due, holds }: Priced): Difference[] {
  return RATED_FIELDS.flatMap((field) => {
    const [from, to, hold] = [call[field], due[field]?.amount ?? null, holds[field]];
    return from === to || (hold && to === null) ? [] : { field, from, to, hold };
  });
}

/** Adds up what applying rates does, holding no more of a long period than it will show. */
export class Tally {
  private readonly hash = createHash("sha256");
  private readonly counts = { finished: 0, changed: 0, typed: 0, paid: 0, unpriced: 0 };
  private readonly totals = eachField(() => ({ changed: 0, before: Big(0), after: Big(0) }));
  private readonly changes: ListedCall[] = [];
  private readonly kept: ListedCall[] = [];
  private readonly gaps = new Map<string, Omit<Gap, "names">>();

  add(priced: Priced): void {
    const { call, figures } = priced;
    for (const field of RATED_FIELDS) {
      const total = this.totals[field];
      if (call[field]) total.before = total.before.plus(call[field]);
      if (figures[field]) total.after = total.after.plus(figures[field]);
      if (figures[field] !== call[field]) total.changed++;
    }
    const differences = differencesOf(priced);
    const made = differences.filter(({ hold }) => !hold);
    const held = differences.filter(({ hold }) => hold);
    const { id, callNumber, customerName, gdDate } = call;
    const label = { id, callNumber, customerName, gdDate };
    if (call.finished) this.counts.finished++;
    if (made.length > 0) {
      this.hash.update(JSON.stringify([id, made]));
      if (this.counts.changed++ < LISTED) this.changes.push({ ...label, differences: made });
    }
    if (held.length > 0) {
      this.counts[held.some(({ hold }) => hold !== "typed") ? "paid" : "typed"]++;
      if (this.kept.length < LISTED) this.kept.push({ ...label, differences: held });
    }
    if (priced.lacks.length > 0) this.addGap(priced);
  }

  private addGap({ call, lacks }: Priced): void {
    this.counts.unpriced++;
    const { id, callNumber, customerName, brandId, productId, serviceTypeId, warrantyId } = call;
    const scope = { engineerId: null, brandId, productId, serviceTypeId, warrantyId };
    const key = `${scopeKey(scope)} ${lacks}`;
    const gap = this.gaps.get(key) ?? { id: key, scope, lacks, count: 0, calls: [] };
    if (gap.count++ < LISTED_IN_A_GAP) gap.calls.push({ id, callNumber, customerName });
    this.gaps.set(key, gap);
  }

  report({ from, to }: DayRange, namesOf: (scope: Scope) => ScopeNames): PricingReport {
    const { counts, changes, kept } = this;
    const totals = eachField((field) => {
      const { changed, before, after } = this.totals[field];
      return { changed, before: toMoney(before), after: toMoney(after) };
    });
    const gaps = [...this.gaps.values()]
      .sort((a, b) => b.count - a.count)
      .slice(0, LISTED)
      .map((gap) => ({ ...gap, names: namesOf(gap.scope) }));
    return { from, to, stamp: this.hash.digest("base64url"), counts, totals, changes, kept, gaps };
  }
}
