import { and, between, type SQL, sql } from "drizzle-orm";
import { type Db, queryJson, queryRows } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { countCalls, countEach, selectCounts } from "./count-calls";
import { type CallFilter, callCondition } from "./filter";
import { type ListOrder, orderBy, unindexed } from "./sort-order";

type Wanted = { filter: CallFilter; order: ListOrder; offset: number; limit: number };

type Found = { ids: number[]; total: number; noEngineer: number; mismatched: number };

const BADGES = { noEngineer: { noEngineer: true }, mismatched: { mismatched: true } };

const QUICKLY_SORTED = 30_000;
const NARROWING = /^(repeat|cameBack|ratedEngineerId|pincode|overdue|dueSoon)$|From$|To$/;

/** Counting a search's matches reads every one of them, so the same reading finds the page. */
async function searchPage(db: Db, actor: Actor, { filter, order, offset, limit }: Wanted): Promise<Found> {
  const [badges, rows] = await Promise.all([
    countEach(db, actor, BADGES),
    queryRows<{ id: number; total: number }>(
      db,
      sql`select id, (count(*) over ())::int as total from calls where ${callCondition(actor, filter)}
        order by ${unindexed(order)} limit ${limit} offset ${offset}`,
    ),
  ]);
  const total = rows[0]?.total ?? (offset > 0 ? await countCalls(db, actor, filter) : 0);
  return { ...badges, total, ids: rows.map(({ id }) => id) };
}

const isNarrowed = (filter: CallFilter): boolean =>
  Object.entries(filter).some(([key, value]) => value && NARROWING.test(key));

/** It follows from the filter, and leads straight to that stretch of the order's index. */
function stretchOfOrder({ filter: { gdFrom, gdTo, ...rest }, order }: Wanted): SQL | undefined {
  if (order !== "gdDate" || !gdFrom || !gdTo || isNarrowed(rest)) return undefined;
  return and(sql`closed in (false, true)`, between(sql`coalesce(gd_date, call_date)`, gdFrom, gdTo));
}

export async function findPage(db: Db, actor: Actor, wanted: Wanted): Promise<Found> {
  const { filter, order, offset, limit } = wanted;
  if (filter.search || filter.number || filter.pasted || filter.route) return searchPage(db, actor, wanted);

  const stretch = stretchOfOrder(wanted);
  const idsBy = (ordering: SQL): SQL => sql`array(select id from calls
    where ${and(callCondition(actor, filter), stretch)} order by ${ordering} limit ${limit} offset ${offset})`;
  const whenFew =
    !stretch && isNarrowed(filter)
      ? sql`when total <= ${QUICKLY_SORTED} then ${idsBy(unindexed(order))}`
      : undefined;
  // Only the branch that is taken runs, so a filter that keeps nothing walks no index.
  const [found] = await queryJson<Found>(
    db,
    sql`select *, case when total <= ${offset}::bigint then '{}' ${whenFew} else ${idsBy(orderBy(order))} end as ids
      from (${selectCounts(actor, { total: filter, ...BADGES })}) counts`,
  );
  return found as Found;
}
