import { and, or, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { dayInput, orEmpty, textInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { callCondition } from "@/lib/service/calls/filter";
import type { DayRange } from "@/lib/values/day-range";
import { SHORT_TEXT } from "@/lib/values/text";
import { RateBook } from "./precedence";
import { priceBy, savePrices } from "./price-calls";
import type { PricingReport } from "./pricing";
import { IS_FINISHED, inBatches, readCalls, withIds } from "./read-calls";
import { hasRates, NOT_REMOVED, readRates, scopeNamer } from "./read-rates";
import { Tally } from "./tally";

const periodInput = z
  .object({ from: dayInput, to: dayInput })
  .refine(({ from, to }) => from <= to, { message: "The period ends before it starts", path: ["to"] });

// A call can stop being finished unannounced, as when its status is redefined. It then gives up its figures here.
const WAS_PRICED = sql`exists (select from call_rates where call_id = calls.id)`;

async function pricePeriod(db: Db, actor: Actor, period: DayRange, toWrite: boolean): Promise<PricingReport> {
  const inPeriod = and(
    callCondition(actor, { gdFrom: period.from, gdTo: period.to }),
    or(IS_FINISHED, WAS_PRICED),
  );
  const selection = db.select({ id: calls.id }).from(calls).where(inPeriod).orderBy(calls.id);
  // Locked before they are read, so that a payout made at this moment is seen.
  const found = await (toWrite ? selection.for("no key update") : selection);
  const book = new RateBook(await readRates(db, NOT_REMOVED));
  const tally = new Tally();
  for (const ids of inBatches(found.map(({ id }) => id))) {
    const priced = (await readCalls(db, withIds(ids))).map((call) => priceBy(book, call));
    for (const each of priced) tally.add(each);
    if (toWrite) await savePrices(db, { actor, source: "rates" }, priced);
  }
  return tally.report(period, await scopeNamer(db));
}

export type PricingPreview = PricingReport & {
  hasRates: boolean;
  /** Finished calls that no period holds, for want of a GD date. */
  undated: number;
};

/** Says what applying today's rates would do, and changes nothing. */
export const previewRates = query({
  roles: ADMIN,
  duty: "accounts",
  input: periodInput,
  lane: "long",
  async run({ db, actor, input }): Promise<PricingPreview> {
    const undated = { closed: true, notCancelled: true, gdDateMissing: true, callTo: input.to };
    return {
      ...(await pricePeriod(db, actor, input, false)),
      hasRates: await hasRates(db),
      undated: await db.$count(calls, callCondition(actor, undated)),
    };
  },
});

export type Applied = Pick<PricingReport, "from" | "to" | "counts" | "totals">;

export const applyRates = command({
  roles: ADMIN,
  duty: "accounts",
  keyedAs: "applyRates",
  input: periodInput.safeExtend({ stamp: orEmpty(textInput(SHORT_TEXT)).optional() }),
  lane: "long",
  async run({ db, actor, input }): Promise<Applied> {
    if (!(await hasRates(db))) throw new Refusal("conflict", "There are no rates to apply. Add one first.");
    const { stamp, from, to, counts, totals } = await pricePeriod(db, actor, input, true);
    if (input.stamp && input.stamp !== stamp) {
      throw new Refusal(
        "conflict",
        "Calls or rates have changed since the preview, so nothing was applied. Check the new figures.",
      );
    }
    return { from, to, counts, totals };
  },
});
