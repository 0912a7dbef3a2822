import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { refreshOpenByPayout } from "@/lib/money/billing/open-accounts";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId, idInput, orEmpty, pageInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { readPage } from "@/lib/platform/database/read-page";
import type { Money } from "@/lib/values/money";
import type { Page } from "@/lib/values/page";
import { type Payout, type PayoutFigures, ROUNDED_NUMBER } from "./claim";
import { holdClaims, refreshUnpaid } from "./unpaid";

const PAYOUT = sql`id, brand_id as "brandId", brand_name as brand, file_name as "fileName", day::text,
  actor_name as "importedBy", through::text, undone_by_name as "undoneBy"`;

const NET = sql`paid + gst - tds - withheld`;

export async function findPayout(db: Db, id: number): Promise<Payout> {
  const [found] = await queryRows<Payout>(
    db,
    sql`select ${PAYOUT} from brand_payouts where id = ${id} and day is not null`,
  );
  if (!found) throw new Refusal("notFound", "There is no such payout file.");
  return found;
}

export async function payoutFigures(db: Db, id: number, brandId: number): Promise<PayoutFigures> {
  const sum = (amount: SQL, where: SQL = sql`not repeated`): SQL =>
    sql`coalesce(sum(${amount}) filter (where ${where}), 0.00)::text`;
  const tally = (where: SQL): SQL =>
    sql`json_build_object('lines', count(*) filter (where ${where}), 'amount', ${sum(sql`amount`, where)})`;
  const pays = sql`(verdict = 'paid' or amount < 0)`;
  const [figures] = await queryRows<PayoutFigures>(
    db,
    sql`select ${tally(sql`true`)} as total, ${tally(sql`repeated`)} as repeated,
      ${tally(sql`not repeated and not ${pays}`)} as refused,
      ${tally(sql`not repeated and ${pays} and call_id is not null`)} as matched,
      ${tally(sql`not repeated and ${pays} and call_id is null`)} as unmatched,
      ${sum(sql`paid`)} as paid, ${sum(sql`deduction`)} as deduction, ${sum(sql`gst`)} as gst, ${sum(sql`tds`)} as tds,
      ${sum(sql`withheld`)} as withheld, ${sum(NET)} as net,
      (select stated_total::text from brand_payouts where id = ${id}) as "statedTotal",
      (count(distinct call_id) filter (where (select brand_id from calls where id = call_id) <> ${brandId}))::integer
        as "otherBrandCalls",
      (count(*) filter (where call_id is null and call_number ~ ${ROUNDED_NUMBER}))::integer as "roundedNumbers"
    from brand_payout_lines where payout_id = ${id}`,
  );
  if (!figures) throw new Error("A sum gave no row");
  return figures;
}

export const viewBrandPayout = query({
  roles: ADMIN,
  duty: "accounts",
  input: byId,
  async run({ db, input }): Promise<Payout & { figures: PayoutFigures }> {
    const payout = await findPayout(db, input.id);
    return { ...payout, figures: await payoutFigures(db, payout.id, payout.brandId) };
  },
});

export type ListedPayout = Payout & { lines: number } & Record<"paid" | "deduction" | "tds" | "net", Money>;

/** The latest first. */
export const listBrandPayouts = query({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({ brandId: orEmpty(idInput).optional(), page: pageInput }),
  async run({ db, input: { brandId, page } }): Promise<Page<ListedPayout>> {
    const files = sql`brand_payouts where day is not null ${brandId ? sql`and brand_id = ${brandId}` : sql``}`;
    const [counted] = await queryRows<{ total: number }>(
      db,
      sql`select count(*)::integer as total from ${files}`,
    );
    const sum = (amount: SQL): SQL => sql`coalesce(sum(${amount}), 0.00)::text`;
    return readPage(page, counted?.total ?? 0, (paging) =>
      queryRows<ListedPayout>(
        db,
        sql`select * from (select ${PAYOUT} from ${files} order by id desc ${paging}) payout, lateral (
          select count(*)::integer as lines, ${sum(sql`paid`)} as paid, ${sum(sql`deduction`)} as deduction,
            ${sum(sql`tds`)} as tds, ${sum(NET)} as net
          from brand_payout_lines where payout_id = payout.id and not repeated
        ) sums order by id desc`,
      ),
    );
  },
});

/** Its lines stay on record and count for nothing, so the file can be imported again. A repeat changes nothing. */
export const undoBrandPayout = command({
  roles: ADMIN,
  duty: "accounts",
  input: byId,
  lane: "long",
  async run({ db, actor, input: { id } }): Promise<Payout> {
    await holdClaims(db);
    const payout = await findPayout(db, id);
    if (payout.undoneBy !== null) return payout;
    const [later] = await queryRows<{ name: string }>(
      db,
      sql`select file_name as name from brand_payouts
      where ${id} = any (repeats_ids) and undone_at is null order by id desc limit 1`,
    );
    if (later) {
      throw new Refusal(
        "conflict",
        `${later.name} repeats lines of this file and relies on them. Undo that one first.`,
      );
    }
    const paid = await queryRows<{ id: number }>(
      db,
      sql`select distinct call_id as id from brand_payout_lines where payout_id = ${id} and call_id is not null`,
    );
    await db.execute(
      sql`update brand_payout_lines set counts = false, call_id = null where payout_id = ${id}`,
    );
    await db.execute(
      sql`update brand_payouts set undone_at = now(), undone_by_name = ${actor.name} where id = ${id}`,
    );
    const werePaid = sql`calls.id = any (${idArray(paid.map((call) => call.id))})`;
    await refreshUnpaid(db, werePaid);
    await refreshOpenByPayout(db, werePaid);
    return { ...payout, undoneBy: actor.name };
  },
});
