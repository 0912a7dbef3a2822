import { and, inArray } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { rates } from "@/db/schema/rates";
import type { Actor } from "@/lib/platform/access/actor";
import { slotOf } from "./precedence";
import { AMOUNT_KINDS, type AmountKind, describeAmount, gives, type NewRate, type Rate } from "./rate";
import { NOT_REMOVED, readRates } from "./read-rates";

const ROWS_IN_A_STATEMENT = 1000;

/** `twin` already says all that the rate says. A rate that `corrects` gives another amount for the same calls and day. */
export type Verdict = { twin: Rate | null; corrects: boolean };

export async function rateJudge(db: Db, candidates: NewRate[]): Promise<(rate: NewRate) => Verdict> {
  const days = [...new Set(candidates.map(({ from }) => from))];
  const standing = new Map<string, Rate>();
  for (const rate of await readRates(db, and(NOT_REMOVED, inArray(rates.startsOn, days)))) {
    for (const kind of AMOUNT_KINDS) if (gives(rate, kind)) standing.set(slotOf(rate, kind), rate);
  }
  return (rate) => {
    const kinds = AMOUNT_KINDS.filter((kind) => gives(rate, kind));
    const rivals = kinds.map((kind) => standing.get(slotOf(rate, kind)));
    const differs = (kind: AmountKind, place: number): boolean =>
      rivals[place] !== undefined && describeAmount(rivals[place], kind) !== describeAmount(rate, kind);
    const corrects = kinds.some(differs);
    return { twin: corrects || rivals.includes(undefined) ? null : (rivals[0] ?? null), corrects };
  };
}

export async function storeRates(db: Db, actor: Actor, added: NewRate[]): Promise<number[]> {
  const ids: number[] = [];
  for (let start = 0; start < added.length; start += ROWS_IN_A_STATEMENT) {
    const rows = added
      .slice(start, start + ROWS_IN_A_STATEMENT)
      .map((rate) => ({ ...rate, id: undefined, startsOn: rate.from, addedBy: actor.name }));
    const stored = await db.insert(rates).values(rows).returning({ id: rates.id });
    ids.push(...stored.map(({ id }) => id));
  }
  return ids;
}
