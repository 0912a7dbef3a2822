import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { services } from "@/db/schema/billing";
import type { Billing } from "@/lib/money/billing/billing";
import { type Line, labourLine, partLine } from "@/lib/money/billing/document";
import { setLock } from "@/lib/money/billing/month-locks";
import { storeBilling } from "@/lib/money/billing/save-billing";
import { add, less } from "@/lib/money/billing/tax";
import { addBrandInvoice } from "@/lib/money/brand-invoices/issue-brand-invoice";
import { decide } from "@/lib/money/estimates/decide-estimate";
import { addEstimate } from "@/lib/money/estimates/save-estimate";
import { cancel } from "@/lib/money/invoices/cancel-invoice";
import { addCreditNote } from "@/lib/money/invoices/credit-invoice";
import { addInvoice } from "@/lib/money/invoices/issue-invoice";
import { SYSTEM } from "@/lib/platform/access/actor";
import type { Call } from "@/lib/service/calls/call";
import { selectCalls } from "@/lib/service/calls/select-calls";
import { addDays, type Day } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import { checkCharacter } from "@/lib/values/gst";
import { ADMIN_NAME } from "../vocabulary";

const OFFICE = { ...SYSTEM, name: ADMIN_NAME };
const BILLED_DAYS = 3;
const [MOST_RECENT, OLDER] = [160, 30];
/** A month's return is due on this day of the next. */
const FILING_DAY = 11;

/** Its PAN is of no real form, so that it belongs to nobody. */
function inventedGstin(state: string, number: number): string {
  const start = `${state}DEMOX000${number}X1Z`;
  return start + checkCharacter(start);
}

const FIRM = {
  name: "Demo Guest House",
  address: "4 Sample Street, Kolkata 700016",
  state: null,
  gstin: inventedGstin("19", 2),
};

const SERVICES = [
  { name: "Repair labour", price: "590", covered: true },
  { name: "AC installation", price: "1770", hsn: "995463" },
  { name: "AC wet service", price: "699" },
  { name: "Gas charging", price: "2500", covered: true },
  { name: "Washing machine descaling", price: "499" },
  { name: "Transport to the workshop", price: "400" },
];

async function setUp(db: Db, startDay: Day): Promise<Billing> {
  await db.insert(services).values(SERVICES);
  return storeBilling(db, OFFICE, {
    legalName: "Demo Service Centre",
    address: "1 Example Road, Salt Lake\nKolkata 700091",
    phone: "9100000100",
    gstin: inventedGstin("19", 1),
    upiId: "demo@example.invalid",
    bank: "Demo Bank, Salt Lake\nAccount 000000000001, IFSC DEMO0000001",
    terms: "Labour is guaranteed for 30 days. Parts carry their maker's warranty.",
    pricesIncludeTax: true,
    visitingCharge: "350.00",
    startDay,
  });
}

/** They come to what the call was paid, and `more`. */
function linesOf(billing: Billing, { collected, partAmount, parts }: Call, more: string): Line[] {
  const paid = add([collected ?? "0.00", more]);
  if (!partAmount || Number(partAmount) >= Number(paid)) return [labourLine(billing, "Repair labour", paid)];
  const part = {
    id: 0,
    name: parts ?? "Spare part",
    hsn: null,
    gstRate: null,
    unit: "pcs",
    price: partAmount,
  };
  return [
    labourLine(billing, "Repair labour", less(paid, partAmount)),
    { ...partLine(billing, part), partId: null },
  ];
}

async function billCall(db: Db, billing: Billing, call: Call, turn: number): Promise<void> {
  const day = call.gdDate ?? call.callDate;
  const draft = {
    lines: linesOf(billing, call, turn % 7 === 1 ? "400.00" : "0.00"),
    buyer: turn % 19 === 2 ? FIRM : null,
  };
  const invoice = await addInvoice(db, OFFICE, call, draft, { day });
  if (turn % 29 === 8) {
    await addCreditNote(
      db,
      OFFICE,
      { id: invoice.id, reason: "Discount agreed after the visit", lines: [{ line: 0, amount: "10.00" }] },
      day,
    );
  }
  if (turn !== 20) return;
  await cancel(db, OFFICE, invoice.id, "Made out to the wrong name", day);
  await addInvoice(db, OFFICE, call, draft, { day });
}

/** Each is dated the first of the next month. Voltas is in another State. */
async function brandJobs(db: Db, months: Day[]): Promise<{ day: Day; run: () => Promise<unknown> }[]> {
  const jobs = [];
  for (const first of months) {
    const { from, to } = monthOf(first);
    const paid = await queryRows<{ id: number; name: string }>(
      db,
      sql`select brand_id as id, brand_name as name from brand_payouts where through = ${to}::text::date order by id`,
    );
    for (const { id, name } of paid) {
      const gstin = name === "Voltas" ? inventedGstin("27", 3) : inventedGstin("19", 4);
      const buyer = {
        name: `${name} (demo)`,
        address: "Service Accounts, 2 Sample Avenue",
        state: null,
        gstin,
      };
      const day = addDays(to, 1);
      jobs.push({
        day,
        run: () => addBrandInvoice(db, OFFICE, { brandId: id, month: from.slice(0, 7), buyer }, day),
      });
    }
  }
  return jobs;
}

async function addEstimates(db: Db, billing: Billing): Promise<void> {
  const ids = sql`select id from calls where not closed and engineer_id is not null
    and warranty_id not in (select id from warranties where brand_pays) order by id desc limit 3`;
  const states = [null, "approved", "declined"] as const;
  for (const [index, call] of (await selectCalls(db, SYSTEM, sql`id in (${ids})`, [sql`id`])).entries()) {
    const lines = [
      labourLine(billing, "Repair labour", "590.00"),
      labourLine(billing, "Gas charging", "2500.00"),
    ];
    const { id } = await addEstimate(db, OFFICE, call, { lines, visitingCharge: billing.visitingCharge });
    const state = states[index];
    if (state) await decide(db, OFFICE, id, { state });
  }
}

/**
 * The last days' paid jobs are billed, but for a few that were forgotten. Some earlier bills give the
 * dues their ages, and the last month whose return was due is locked.
 */
export async function addDemoBills(db: Db, today: Day): Promise<void> {
  const startDay = addDays(today, -BILLED_DAYS);
  const billing = await setUp(db, startDay);
  const isPaid = sql`closed and collected >= 100 and deleted_at is null`;
  const ids = sql`(select id from calls where ${isPaid} and gd_date >= ${startDay} and id % 23 <> 0 order by id desc limit ${MOST_RECENT})
    union all (select id from calls where ${isPaid} and gd_date < ${startDay} and gd_date > ${addDays(today, -120)} order by md5(id::text) limit ${OLDER})`;
  const calls = await selectCalls(db, SYSTEM, sql`id in (${ids})`, [sql`gd_date, id`]);
  const lastMonth = addDays(monthOf(today).from, -1);
  const monthBefore = addDays(monthOf(lastMonth).from, -1);
  const jobs = [
    ...calls.map((call, turn) => ({
      day: call.gdDate ?? today,
      run: () => billCall(db, billing, call, turn),
    })),
    ...(await brandJobs(db, [monthBefore, lastMonth])),
  ];
  for (const { run } of jobs.sort((a, b) => a.day.localeCompare(b.day))) await run();
  await addEstimates(db, billing);
  const filed = Number(today.slice(8)) > FILING_DAY ? lastMonth : monthBefore;
  await setLock(db, OFFICE, filed.slice(0, 7), true);
}
