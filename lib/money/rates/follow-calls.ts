import { and, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { calls } from "@/db/schema/calls";
import { callRates, rates } from "@/db/schema/rates";
import type { Actor } from "@/lib/platform/access/actor";
import { actAs } from "@/lib/platform/access/operation";
import {
  bitOf,
  type ChangedCall,
  type StatusReader,
  statusReader,
  touching,
} from "@/lib/service/calls/change/announce";
import { type Author, isBookkeeping } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { CHARGE_FIELDS, RATED_FIELDS } from "@/lib/service/calls/fields";
import { RateBook } from "./precedence";
import { type Priced, priceAsBefore, priceBy, savePrices } from "./price-calls";
import { SCOPE_FIELDS } from "./rate";
import { inBatches, readCalls, withIds } from "./read-calls";
import { hasRates, NOT_REMOVED, readRates } from "./read-rates";
import type { CallToPrice } from "./work-out";

/** These decide which rates fit, so a change to one looks them up again. */
const CHOOSING = [...SCOPE_FIELDS, "gdDate"] as const;
const COUNTING = ["jobStatusId", "callDate", "collected", "partAmount", "commissionDate"] as const;

function mightFit(batch: CallToPrice[]): SQL | undefined {
  const tests = SCOPE_FIELDS.map((field) => {
    const ids = new Set(batch.flatMap((call) => call[field] ?? []));
    return or(isNull(rates[field]), sql`${rates[field]} = any (${idArray([...ids])})`);
  });
  return and(NOT_REMOVED, ...tests);
}

async function price(db: Db, batch: CallToPrice[], afresh: Set<number>): Promise<Priced[]> {
  const fresh = batch.filter(({ id }) => afresh.has(id));
  const rest = batch.filter(({ id }) => !afresh.has(id));
  const book = new RateBook(fresh.length > 0 ? await readRates(db, mightFit(fresh)) : []);
  const usedIds = [...new Set(rest.flatMap(({ rateIds }) => rateIds ?? []))];
  const used = usedIds.length > 0 ? await readRates(db, sql`id = any (${idArray(usedIds)})`) : [];
  const known = new Map(used.map((rate) => [rate.id, rate]));
  return [...fresh.map((call) => priceBy(book, call)), ...rest.map((call) => priceAsBefore(known, call))];
}

/** A Commission Date that comes with the finish has no figure to protect yet. */
function openIfEmpty(call: CallToPrice): CallToPrice {
  const isEmpty = call.commissionIw === null && call.commissionOw === null;
  return isEmpty ? { ...call, isCommissionPaid: false } : call;
}

/** Reopening or cancelling kept the GD date for the sake of figures that have now gone. */
async function emptyGdDates(db: Db, { actor }: Author, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const where = and(withIds(ids), ...CHARGE_FIELDS.map((field) => sql`coalesce(${calls[field]}, 0) = 0`));
  await changeCalls(db, { actor, source: "rates" }, { set: { gdDate: null }, where: sql`${where}` });
}

/** Prices a call as it is finished, and keeps a priced call's figures in step with it. */
export async function priceCalls(
  db: Db,
  author: Author,
  announced: ChangedCall[],
  allStatuses: StatusReader,
): Promise<void> {
  const { actor, ...source } = author;
  if (author.source === "rates" || author.source === "merge") return;
  const changed = author.source === "import" ? announced.filter(({ before }) => before) : announced;
  const touched = new Set(touching(changed, [...CHOOSING, ...COUNTING, ...RATED_FIELDS]));
  if (touched.size === 0) return;

  const statuses = (await allStatuses()).filter(({ outcome }) => outcome === "finished");
  const isFinished = (state: ChangedCall["before"]): boolean =>
    statuses.some(({ id }) => id === state?.jobStatusId);
  const idsOf = (was: boolean, is: boolean): number[] =>
    changed
      .filter(
        ({ id, before, after }) => touched.has(id) && isFinished(before) === was && isFinished(after) === is,
      )
      .map(({ id }) => id);
  const [finishing, unfinishing] = [idsOf(false, true), idsOf(true, false)];
  const afresh = new Set([...finishing, ...touching(changed, CHOOSING)]);
  // An undo only puts back what stood before: it neither starts a call on rates nor empties a date.
  const isUndo = author.source === "undo";
  const starting = new Set(isUndo ? [] : finishing);
  const paying = isBookkeeping(author) ? [] : touching(changed, ["commissionDate"]);
  const paidAtFinish = new Set(paying.filter((id) => starting.has(id)));
  const dated = new Set(touching(changed, ["gdDate"]));
  const losingDate = new Set(isUndo ? [] : unfinishing.filter((id) => !dated.has(id)));

  const concerned = [...finishing, ...unfinishing, ...idsOf(true, true)];
  if (concerned.length === 0 || !(await hasRates(db))) return;
  for (const ids of inBatches(concerned)) {
    const following = or(isNotNull(callRates.callId), withIds(ids.filter((id) => starting.has(id))));
    const batch = await readCalls(db, and(withIds(ids), following));
    const priced = await price(
      db,
      batch.map((call) => (paidAtFinish.has(call.id) ? openIfEmpty(call) : call)),
      afresh,
    );
    await savePrices(db, author, priced);
    await emptyGdDates(
      db,
      author,
      priced.map(({ call }) => call.id).filter((id) => losingDate.has(id)),
    );
  }
  // Whatever else this transaction writes is its own author's work.
  await actAs(db, actor, source);
}

/** A bill changes how much of its call's payments is GST, and so a commission that is a share of them. */
export function followGst(
  db: Db,
  actor: Actor,
  { id, engineerId, jobStatusId }: { id: number } & ChangedCall["after"],
): Promise<void> {
  const state = { engineerId, jobStatusId };
  return priceCalls(
    db,
    { actor },
    [{ id, before: state, after: state, touched: bitOf("collected") }],
    statusReader(db),
  );
}
