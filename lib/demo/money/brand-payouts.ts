import Big from "big.js";
import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { DUE_FROM_BRAND } from "@/lib/money/claims/claimed";
import { PLAIN_TERMS } from "@/lib/money/claims/terms";
import { refreshUnpaid } from "@/lib/money/claims/unpaid";
import { recordPayout } from "@/lib/transfer/payouts/commit";
import { guessColumns } from "@/lib/transfer/payouts/headings";
import type { PayoutPlan } from "@/lib/transfer/payouts/plan";
import { rememberPayoutSource } from "@/lib/transfer/payouts/sources";
import { addRows, lockPayout, openPayout } from "@/lib/transfer/payouts/staging";
import { addDays, type Day } from "@/lib/values/day";
import { type DayRange, monthOf } from "@/lib/values/day-range";
import { type Money, toMoney } from "@/lib/values/money";
import { demoAdmin } from "../admin";
import { ADMIN_NAME } from "../vocabulary";

const BRANDS = ["LG", "Voltas"];
const MOST_LINES = 800;
const [GST, TDS] = [18, 2];

const PLAN: PayoutPlan = {
  columns: guessColumns(["Call No", "Penalty", "TDS", "Net Paid", "Status", "Remarks"], () => true),
  terms: { ...PLAIN_TERMS, gstIncluded: true, gstRate: GST, tdsTakenOff: true, deductions: "beforeGst" },
  statuses: {},
  decimalMark: ".",
  negated: [],
};

function paidLine(number: string, approved: Big, penalty = 0, remarks = ""): string[] {
  const value = approved.minus(penalty);
  const tds = toMoney(value.times(TDS).div(100));
  const net = value
    .times(100 + GST)
    .div(100)
    .minus(tds);
  return [number, toMoney(penalty), tds, toMoney(net), "Approved", remarks];
}

/** Of every twelve calls one is short, one over, one rejected and one missing. */
function linesFor({ number, due }: { number: string; due: Money }, index: number): string[][] {
  const turn = index % 12;
  if (turn === 1) return [paidLine(number, Big(due), 50, "Closed after 48 hours")];
  if (turn === 2) return [paidLine(number, Big(due).plus(75), 0, "Distance allowance")];
  if (turn === 3) return [[number, "", "", "0", "Rejected", "Invoice copy not uploaded"]];
  return turn === 4 ? [] : [paidLine(number, Big(due))];
}

async function addMonth(db: Db, brand: { id: number; name: string }, { from, to }: DayRange): Promise<void> {
  const claims = await queryRows<{ number: string; due: Money }>(
    db,
    sql`select call_number as number, ${DUE_FROM_BRAND}::text as due from calls
    where brand_id = ${brand.id} and gd_date between ${from}::text::date and ${to}::text::date and deleted_at is null
      and warranty_id in (select id from warranties where brand_pays) and call_number is not null
      and ${DUE_FROM_BRAND} > 50 order by id limit ${MOST_LINES}`,
  );
  if (claims.length === 0) return;
  const lines = [...claims.flatMap(linesFor), paidLine(`X${brand.id}${from.replaceAll("-", "")}`, Big(350))];
  const fileName = `${brand.name} payout ${from.slice(0, 7)}.xlsx`;
  const admin = await demoAdmin(db);
  const id = await openPayout(db, admin, { fileName, plan: PLAN, statedTotal: null });
  await addRows(
    db,
    id,
    PLAN,
    lines.map((cells, index) => ({ line: index + 2, cells })),
  );
  await recordPayout(db, admin, await lockPayout(db, admin, id), { brandId: brand.id });
  await rememberPayoutSource(db, brand, fileName, PLAN);
}

/** Two brands have paid the last two months, and the oldest rejection is written off. */
export async function addDemoBrandPayouts(db: Db, today: Day): Promise<void> {
  const last = monthOf(addDays(monthOf(today).from, -1));
  const brands = await queryRows<{ id: number; name: string }>(
    db,
    sql`select id, name from brands where name in ${BRANDS} order by id`,
  );
  for (const month of [monthOf(addDays(last.from, -1)), last]) {
    for (const brand of brands) await addMonth(db, brand, month);
  }
  await db.execute(sql`
    insert into claim_write_offs (call_id, call_number, amount, reason, day, by_name)
    select call_id, call_number, owed, 'The customer has lost the invoice', ${today}::text::date, ${ADMIN_NAME}::text
    from unpaid_claims join brand_payout_lines using (call_id) where verdict = 'rejected' order by call_id limit 1`);
  await refreshUnpaid(db, sql`calls.id in (select call_id from claim_write_offs)`);
}
