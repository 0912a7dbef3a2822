import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { saveBilling } from "@/lib/money/billing/save-billing";
import { addBrandInvoice } from "@/lib/money/brand-invoices/issue-brand-invoice";
import { saveEstimate } from "@/lib/money/estimates/save-estimate";
import { cancelInvoice } from "@/lib/money/invoices/cancel-invoice";
import { creditInvoice } from "@/lib/money/invoices/credit-invoice";
import { issueInvoice } from "@/lib/money/invoices/issue-invoice";
import { receiptPaths } from "@/lib/money/invoices/receipts";
import { recordPayment, recordRefund } from "@/lib/money/payments/record-payment";
import { reversePayment } from "@/lib/money/payments/reverse-payment";
import { today } from "@/lib/platform/settings/today";
import { addDays } from "@/lib/values/day";
import { OWNER } from "./operations";

const LAST_MONTHS_END = addDays(`${today().slice(0, 7)}-01`, -1);
export const LAST_MONTH = LAST_MONTHS_END.slice(0, 7);
export const CUSTOMER = "श्रीमती प्रियंका त्रिपाठी শ্রীমতী বন্দ্যোপাধ্যায়";
export const CANCEL_REASON = "An awkward customer";

const LABOUR = { description: "Repair labour", hsn: "998715", quantity: 1, gstRate: 18, price: "500" };
const PART = {
  ...LABOUR,
  description: "Capacitor <b>45 µF</b>",
  hsn: "84159000",
  unit: "pcs",
  quantity: 2,
  price: "310.50",
};
const LINES = [
  LABOUR,
  { ...PART, discount: "21.25" },
  { ...PART, description: "Compressor", quantity: 1, price: "7777", covered: true },
];

const LONG_LINES = Array.from({ length: 100 }, (_, at) => ({
  ...PART,
  description:
    at % 10 === 3
      ? `कंप्रेसर की मरम्मत, ${"copper pipe with insulation ".repeat(4)}${"X".repeat(60)}`
      : `Part ${at + 1}`,
  ...{ price: at === 0 ? "123456.78" : "99.99", discount: at % 4 ? "0" : "10", gstRate: at % 2 ? 18 : 5 },
}));

const FIRM = { address: "Service Accounts, 2 Residency Road, Bengaluru 560025", gstin: "29AABCR1718E1ZL" };

/** Ten customers' calls, and then 500 that the brand owes for last month. `addMasters` comes first. */
const CALLS = `
  insert into calls (call_number, call_date, gd_date, customer_name, contact_number, address, model_number, indoor_serial,
    brand_id, product_id, warranty_id, service_type_id, job_status_id, closed, service_charge, incentive)
  select 'VL2600' || 1000 + n, '${LAST_MONTH}-01', case when n > 10 then date '${LAST_MONTHS_END}' end,
    case when n <= 10 or n % 9 = 0 then '${CUSTOMER}' else 'Customer ' || n end, 9100000000 + n, '12 Lake Road, Surat 395007',
    '183V Vectra', 'SN4471' || n, (select min(id) from brands), (select min(id) from products),
    (select id from warranties where name = case when n > 10 then 'In Warranty' else 'Out of Warranty' end),
    (select min(id) from service_types),
    (select id from job_statuses where name = case when n > 10 then 'Closed' else 'Open' end), n > 10,
    case when n > 10 then 350 end, case when n > 10 and n % 3 = 0 then 50 end
  from generate_series(1, 510) n order by n returning id`;

const estimateFor = (callId: number) =>
  saveEstimate(OWNER, { callId, lines: [LABOUR], visitingCharge: "350" });

/** One of each kind, for a regular seller in Gujarat who has set up billing. */
export async function makeDocuments(db: Db) {
  const calls = (await queryRows<{ id: number }>(db, sql.raw(CALLS))).map(({ id }) => id);
  const bill = (at: number, lines: object[], more = {}) =>
    issueInvoice(OWNER, { callId: calls[at], lines, ...more });
  const money = (at: number, amount: string, more = {}) => ({
    callId: calls[at],
    amount,
    method: "cash",
    ...more,
  });
  const buyer = { ...FIRM, name: "Voltas Limited", state: null };
  const brand = await addBrandInvoice(db, OWNER, { brandId: 1, month: LAST_MONTH, buyer }, LAST_MONTHS_END);

  const invoice = await bill(0, LINES);
  const note = await creditInvoice(OWNER, {
    id: invoice.id,
    reason: "Discount agreed later",
    lines: [{ line: 0, amount: "100" }],
  });
  const long = await bill(1, LONG_LINES, {
    pricesIncludeTax: true,
    buyer: { ...FIRM, name: `${CUSTOMER} `.repeat(3) },
  });
  const cancelled = await cancelInvoice(OWNER, { id: (await bill(2, [LABOUR])).id, reason: CANCEL_REASON });

  const payments = {
    receipt: await recordPayment(OWNER, money(0, "300.50")),
    advance: await recordPayment(
      OWNER,
      money(3, "200", { method: "upi", engineerId: 1, reference: "UTR 4471" }),
    ),
    refund: await recordRefund(OWNER, money(0, "50")),
    reversed: await recordPayment(OWNER, money(3, "75")),
  };
  await reversePayment(OWNER, { id: payments.reversed.id });
  const paths = await receiptPaths(db, [calls[0], calls[3]]);
  const receipts = Object.entries(payments).map(([kind, { id }]) => [kind, { path: paths[id] }]);
  const estimates = {
    estimate: await estimateFor(calls[4]),
    toDecline: await estimateFor(calls[5]),
    toReplace: await estimateFor(calls[6]),
    toWithdraw: await estimateFor(calls[7]),
  };

  await saveBilling(OWNER, { scheme: "composition" });
  const supply = await bill(8, LINES);
  await saveBilling(OWNER, { scheme: "unregistered", gstin: null });
  const plain = await bill(9, LINES);
  await saveBilling(OWNER, { scheme: "regular", gstin: "24AAQCA8719H1ZC" });
  return {
    invoice,
    note,
    long,
    cancelled,
    brand,
    supply,
    plain,
    ...estimates,
    ...Object.fromEntries(receipts),
  };
}
