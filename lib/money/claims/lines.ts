import { and, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId, idInput, orEmpty, pageInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { readPage } from "@/lib/platform/database/read-page";
import { callNotFound } from "@/lib/service/calls/select-calls";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { Page } from "@/lib/values/page";
import type { Claim, PayoutLine } from "./claim";
import { selectClaims } from "./standing";

const LINES = sql`brand_payout_lines line join brand_payouts payout on payout.id = payout_id`;

export function selectLines(db: Db, where: SQL, paging: SQL = sql``): Promise<PayoutLine[]> {
  return queryRows<PayoutLine>(
    db,
    sql`select line.id, payout_id as "payoutId", file_name as "fileName", brand_name as brand, day::text, line.line,
      call_number as "callNumber", verdict, amount::text, paid::text, deduction::text, gst::text, tds::text,
      withheld::text, reason
    from ${LINES} where ${where} order by payout_id, line.line ${paging}`,
  );
}

type Whose = { brandId?: number | null; payoutId?: number | null };

export function unmatchedOf({ brandId, payoutId }: Whose): SQL {
  const whose = payoutId ? sql`payout_id = ${payoutId}` : brandId ? sql`brand_id = ${brandId}` : undefined;
  return sql`${and(sql`counts and call_id is null`, whose)}`;
}

async function countUnmatched(db: Db, whose: Whose): Promise<number> {
  const [counted] = await queryRows<{ total: number }>(
    db,
    sql`select count(*)::integer as total from ${LINES} where ${unmatchedOf(whose)}`,
  );
  return counted?.total ?? 0;
}

/** The lines whose number no call has. */
export const listUnmatchedLines = query({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({
    brandId: orEmpty(idInput).optional(),
    payoutId: orEmpty(idInput).optional(),
    page: pageInput,
  }),
  run: async ({ db, input: { page, ...whose } }): Promise<Page<PayoutLine>> =>
    readPage(page, await countUnmatched(db, whose), (paging) => selectLines(db, unmatchedOf(whose), paging)),
});

/** `amount` is negative in a reversal. */
export type WriteOff = { id: number; amount: Money; reason: string; day: Day; by: string };

export type ClaimView = { claim: Claim; lines: PayoutLine[]; writeOffs: WriteOff[] };

/** One call's claim, with every row behind it. */
export const viewClaim = query({
  roles: ADMIN,
  duty: "accounts",
  input: byId,
  async run({ db, input: { id } }): Promise<ClaimView> {
    const [claim] = await selectClaims(db, sql`calls.id = ${id}`);
    if (!claim) throw callNotFound();
    const writeOffs = await queryRows<WriteOff>(
      db,
      sql`select id, amount::text, reason, day::text, by_name as "by" from claim_write_offs where call_id = ${id} order by id`,
    );
    return { claim, lines: await selectLines(db, sql`call_id = ${id}`), writeOffs };
  },
});
