import { inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { realMobile, realSerial, SERIAL_COLUMNS, SHARING_DAYS } from "@/lib/directory/appliances/keys";
import { letOthersFinish } from "@/lib/platform/access/activity";
import { procedure } from "@/lib/platform/access/operation";
import type { CallFilter } from "./filter";
import { byIndex, isRepeat, repeatedBy } from "./repeat-rule";

// The Repeat Repair filter reads kept marks, since judging years of calls each time would take many seconds.

const CALLS_A_TURN = 1000;

/** Every call that shares a key with a changed one, as it was or as it is, has to be judged again. */
async function doubtNeighbours(tx: Db): Promise<void> {
  const serials = SERIAL_COLUMNS.map((column) => `select ${realSerial(column)} from changed`).join(" union ");
  const bySerial = SERIAL_COLUMNS.map(
    (column) => `select id from calls where lower(${column}) = any (array(table serials))`,
  );
  await tx.execute(`
    with changed as (delete from repeat_changes returning *),
    serials as (${serials}),
    own as (select contact_number, min(call_date) - ${SHARING_DAYS} as since from changed group by 1),
    joined as (select mobile, main_mobile from customers where main_mobile is not null),
    held as (table joined union select main_mobile, main_mobile from joined),
    mobiles as (
      table own union all
      select other.mobile, since from own join held on held.mobile = contact_number join held other using (main_mobile)
    )
    insert into repeat_marks (call_id)
    select call_id from changed
    union ${bySerial.join(" union ")}
    union select id from mobiles, lateral (
      select id from calls where contact_number = ${realMobile("mobiles.contact_number")} and call_date >= since offset 0
    ) sharing
    on conflict (call_id) do update set is_repeat = null`);
}

/** For numbers that have become, or ceased to be, one customer's. Noting the first call of each doubts all the rest. */
export async function doubtCallsOf(tx: Db, numbers: string[]): Promise<void> {
  await tx.execute(sql`insert into repeat_changes (call_id, call_date, contact_number)
    select distinct on (contact_number) id, call_date, contact_number from calls
    where ${inArray(sql`contact_number`, numbers)} order by contact_number, call_date`);
}

async function judgeSome(tx: Db): Promise<number> {
  const [judged] = await queryRows<{ count: number }>(
    tx,
    sql`with verdicts as materialized (
        select call_id, (
          select (select array_agg(earlier.id) from calls earlier where ${repeatedBy("calls", "earlier")})
          from calls where id = call_id) as found
        from repeat_marks where is_repeat is null or earlier_ids is null order by call_id limit ${CALLS_A_TURN}
      ),
      kept as (
        update repeat_marks set is_repeat = true, earlier_ids = (select found from verdicts where call_id = repeat_marks.call_id)
        where call_id = any (array(select call_id from verdicts where found is not null))
      ),
      dropped as (delete from repeat_marks where call_id = any (array(select call_id from verdicts where found is null)))
      select count(*)::int from verdicts`,
  );
  return judged?.count ?? 0;
}

/** Brings the marks up to date with every change committed so far, a piece at a time. */
export async function catchUpRepeats(db: Db): Promise<void> {
  for (;;) {
    const judged = await byIndex(db, async (tx) => {
      await tx.execute("select pg_advisory_xact_lock(hashtext('callbook.repeats'))");
      await doubtNeighbours(tx);
      return judgeSome(tx);
    });
    if (judged < CALLS_A_TURN) return;
    await letOthersFinish();
  }
}

/** Whoever reads calls by a filter runs this first. */
export async function catchUpFor(db: Db, filter: CallFilter): Promise<void> {
  if (filter.repeat || filter.cameBack) await catchUpRepeats(db);
}

const amongChanged = (own: string, changed = own): string =>
  `${own} in (select ${changed} from repeat_changes)`;

/** Whether a change that the marks have not caught up with could concern this call. A long backlog is not searched. */
const IS_IN_DOUBT = sql.raw(
  `exists (select from repeat_changes) and (${[
    `exists (select from repeat_changes offset ${CALLS_A_TURN})`,
    amongChanged("contact_number"),
    ...SERIAL_COLUMNS.map((own) => amongChanged(`lower(${own})`, `lower(unnest(array[${SERIAL_COLUMNS}]))`)),
    "contact_number in (select unnest(array[mobile, main_mobile]) from customers where main_mobile is not null)",
  ].join(" or ")})`,
);

/** Which of a page's calls are repeats as of now: by their marks, and by the rule where those may be behind. */
export async function repeatsAmong(db: Db, onPage: SQL): Promise<Set<number>> {
  const marks = await queryRows<{ id: number; verdict: boolean | null }>(
    db,
    sql`select id, case when ${IS_IN_DOUBT} then null when mark.call_id is null then false else is_repeat end as verdict
      from calls left join repeat_marks mark on mark.call_id = id where ${onPage}`,
  );
  const idsWith = (verdict: boolean | null): number[] =>
    marks.filter((mark) => mark.verdict === verdict).map(({ id }) => id);
  const doubted = idsWith(null);
  const judge = (tx: Db): Promise<{ id: number }[]> =>
    queryRows(tx, sql`select id from calls where id = any (${idArray(doubted)}) and ${isRepeat()}`);
  const judged = doubted.length > 0 ? await byIndex(db, judge) : [];
  return new Set([...idsWith(true), ...judged.map(({ id }) => id)]);
}

/** Run now and then, so that whoever next uses the filter has little to wait for. */
export const refreshRepeats = procedure({
  roles: ["system"],
  input: z.object({}),
  lane: "long",
  run: ({ db }): Promise<void> => catchUpRepeats(db),
});
