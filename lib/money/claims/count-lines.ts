import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { today } from "@/lib/platform/settings/today";
import { addDays, type Day } from "@/lib/values/day";
import { type DayRange, monthOf } from "@/lib/values/day-range";
import { callNumbered } from "./matching";

/** The lines of a file that earlier files have too. */
export type Repeats = {
  lines: number;
  leftOut: boolean;
  /** `dropped` counts the lines that this file lacks of one that it mostly repeats, as a corrected file would. */
  files: { id: number; fileName: string; dropped: number }[];
};

export function callsPaidBy(payoutId: number): SQL {
  return sql`calls.id in (select call_id from brand_payout_lines where payout_id = ${payoutId})`;
}

/** Pairs equal lines off one to one, so that a third equal line is new where two came before. */
function pairs(id: number, brandId: number): SQL {
  const same = sql`number_key, amount, deduction, verdict`;
  return sql`(
    select own.id, earlier.payout_id from (
      select id, ${same}, row_number() over (partition by ${same} order by line) as turn
      from brand_payout_lines where payout_id = ${id}
    ) own join (
      select payout_id, ${same}, row_number() over (partition by ${same} order by id) as turn
      from brand_payout_lines
      where counts and number_key in (select number_key from brand_payout_lines where payout_id = ${id})
        and (number_key <> '' or payout_id in (select id from brand_payouts where brand_id = ${brandId}))
    ) earlier using (${same}, turn)
  ) pairs`;
}

/**
 * Makes a staged file's lines count, each for the call with its number. Lines that came before are left out of a file
 * that mostly repeats, or holds most of an earlier one. A few equal lines in any other are second payments.
 */
export async function countLines(db: Db, id: number, brandId: number, leaveOut?: boolean): Promise<Repeats> {
  const shared = await queryRows<{
    id: number;
    fileName: string;
    lines: number;
    size: number;
    ownSize: number;
  }>(
    db,
    sql`select id, file_name as "fileName", lines,
      (select count(*)::integer from brand_payout_lines where payout_id = brand_payouts.id and counts) as size,
      (select count(*)::integer from brand_payout_lines where payout_id = ${id}) as "ownSize"
    from (select payout_id, count(*)::integer as lines from ${pairs(id, brandId)} group by payout_id) found
    join brand_payouts on id = payout_id order by id`,
  );
  const lines = shared.reduce((sum, file) => sum + file.lines, 0);
  const isCumulative = shared.some((file) => file.lines * 2 > file.size || lines * 2 > file.ownSize);
  const leftOut = lines > 0 && (leaveOut ?? isCumulative);
  if (leftOut) {
    await db.execute(
      sql`update brand_payout_lines set repeated = true where id in (select id from ${pairs(id, brandId)})`,
    );
  }
  await db.execute(sql`
    update brand_payout_lines line set counts = true, call_id = ${callNumbered(sql`line.call_number`)}
    where payout_id = ${id} and not repeated`);
  return {
    lines,
    leftOut,
    files: shared.map((file) => ({
      id: file.id,
      fileName: file.fileName,
      dropped: file.lines * 2 > file.size ? file.size - file.lines : 0,
    })),
  };
}

/**
 * The months that a counted file is about. It starts with that of its middle call, so that one late payment for an old
 * call does not make a debt of all the history since.
 */
export async function periodPaid(db: Db, id: number): Promise<DayRange> {
  const [found] = await queryRows<{ middle: Day | null; last: Day | null }>(
    db,
    sql`select (percentile_disc(0.5) within group (order by gd_date))::text as middle, max(gd_date)::text as last
    from calls where ${callsPaidBy(id)}`,
  );
  const lastMonth = addDays(monthOf(today()).from, -1);
  return { from: monthOf(found?.middle ?? lastMonth).from, to: monthOf(found?.last ?? lastMonth).to };
}
