import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { refreshOpenByPayout } from "@/lib/money/billing/open-accounts";
import { type CallListener, touching } from "@/lib/service/calls/change/announce";
import { PAID_BY_BRAND } from "./claimed";
import { refreshLate } from "./late";
import { callNumbered, numberKey } from "./matching";
import { refreshUnpaid, shareClaims } from "./unpaid";

/** Gives each line that these calls had, or could now have, to the call with its number. Returns both calls' ids. */
async function rematchLines(db: Db, ids: number[]): Promise<number[]> {
  const moved = await queryRows<{ was: number | null; now: number | null }>(
    db,
    sql`with concerned as materialized (
      select id, call_id as was, ${callNumbered(sql`line.call_number`)} as now from brand_payout_lines line
      where counts and id in (
        select id from brand_payout_lines where call_id = any (${idArray(ids)})
        union select own.id from calls join brand_payout_lines own on own.number_key = ${numberKey(sql`calls.call_number`)}
        where calls.id = any (${idArray(ids)}))
    )
    update brand_payout_lines set call_id = now from concerned
    where brand_payout_lines.id = concerned.id and now is distinct from was returning was, now`,
  );
  const both = moved.flatMap(({ was, now }) => [was ?? [], now ?? []].flat());
  if (both.length > 0) await refreshOpenByPayout(db, sql`calls.id = any (${idArray(both)})`);
  return both;
}

/** A call that was erased, as by undoing its import, gets its write-offs back when it comes again. */
async function returnWriteOffs(db: Db, ids: number[]): Promise<number[]> {
  const found = await queryRows<{ id: number }>(
    db,
    sql`
    update claim_write_offs lost set call_id = calls.id from calls
    where lost.call_id is null and lower(calls.call_number) = lower(lost.call_number)
      and calls.id = any (${idArray(ids)}) returning calls.id`,
  );
  return found.map(({ id }) => id);
}

const isAwaited = (ids: number[]): SQL => sql`exists (select from calls where id = any (${idArray(ids)}) and (
  exists (select from brand_payout_lines where number_key = ${numberKey(sql`calls.call_number`)})
  or exists (select from claim_write_offs where call_id is null)))`;

export const followClaims: CallListener = async (db, _author, changed) => {
  const renumbered = touching(changed, ["callNumber"]);
  const repriced = touching(changed, ["gdDate", ...PAID_BY_BRAND]);
  const isNew = changed[0]?.before === null;
  const maybeLate = touching(
    changed,
    isNew ? ["gdDate"] : ["brandId", "warrantyId", "gdDate", ...PAID_BY_BRAND],
  );
  if (renumbered.length + repriced.length + maybeLate.length === 0) return;
  await shareClaims(db);
  // Nearly every new call is one that no payout or write-off has heard of.
  const mayRelink = isNew && renumbered.length === 1 ? isAwaited(renumbered) : sql`true`;
  const [inUse] = await queryRows<Record<"payouts" | "invoices" | "relinks", boolean>>(
    db,
    sql`select exists (select from claim_starts) or exists (select from brand_payouts where day is not null) as payouts,
      exists (select from invoices where brand_id is not null) as invoices, ${mayRelink} as relinks`,
  );
  if (inUse?.invoices && maybeLate.length > 0)
    await refreshLate(db, sql`calls.id = any (${idArray(maybeLate)})`);
  if (!inUse?.payouts) return;
  const relinked =
    renumbered.length > 0 && inUse.relinks
      ? [await returnWriteOffs(db, renumbered), await rematchLines(db, renumbered)]
      : [];
  const stale = [repriced, ...relinked].flat();
  if (stale.length > 0) await refreshUnpaid(db, sql`calls.id = any (${idArray(stale)})`);
};
