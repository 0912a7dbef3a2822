import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson, readReport } from "@/db/connection";
import type { Billing } from "@/lib/money/billing/billing";
import { isPaymentBooked } from "@/lib/money/billing/booked";
import { needBilling } from "@/lib/money/billing/read-billing";
import type { Issued } from "@/lib/money/invoices/invoice";
import { ISSUED } from "@/lib/money/invoices/select-invoices";
import { ACCOUNT_ID, OWNER_NAMES, sameOwner, withOwner } from "@/lib/money/payments/owner-sql";
import { settings } from "@/lib/platform/settings/settings";
import { addDays, type Day } from "@/lib/values/day";
import { type DayRange, monthOf } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import { type BrandMoney, readBrandMoney } from "./brand-money";
import { type Parties, readParties } from "./parties";

/** `made` is when a row was stored, in milliseconds. With its id it names the row for good, even after a restore. */
type Stamped = { id: number; made: number };

export type BookedInvoice = Issued & Stamped & { series: string; serial: number; sellerGstin: string | null };

/** A payment after its corrections: negative for a refund, and 0 once reversed. */
export type BookedPayment = Stamped & {
  day: Day;
  amount: Money;
  isRefund: boolean;
  /** A payment that the bank never had is cash that its engineer owes. */
  inCash: boolean;
  reference: string | null;
  call: string;
  /** The GSTIN that the call had been billed to by the month's end. */
  firm: string | null;
};

/** A call or a contract that was paid more than it was billed, at the month's start or end. What a credit note leaves over is a refund. */
export type Advance = {
  callNumber: string | null;
  customerName: string;
  lastPaid: Day;
  broughtForward: Money;
  received: Money;
  unbilled: Money;
};

export type Books = {
  month: string;
  /** With the scheme and usual rate that the month ended on. */
  billing: Billing;
  invoices: BookedInvoice[];
  payments: BookedPayment[];
  fromBrands: BrandMoney[];
  parties: Parties;
  advances: Advance[];
  /** By the id of an invoice: what its call had been paid in earlier months, when this first names a registered buyer. */
  paidEarlier: Record<number, Money>;
};

const MADE = sql`floor(extract(epoch from d.created_at) * 1000) as made`;
const date = (day: Day): SQL => sql`${day}::text::date`;

/** The first invoice to a registered buyer of the call or contract of the row `d`, up to a day. */
const firstToFirm = (to: Day): SQL =>
  sql`from invoices i where ${sameOwner("i", "d")} and i.day <= ${date(to)} and buyer ->> 'gstin' is not null
    and corrects_id is null and cancelled_on is null order by id limit 1`;

const isBookedHere = (startDay: Day, to: Day): SQL => isPaymentBooked(date(startDay), date(to));

function readPayments(db: Db, { from, to }: DayRange, startDay: Day): Promise<BookedPayment[]> {
  return queryJson(
    db,
    sql`select d.id, ${MADE}, day, d.kind = 'refund' as "isRefund", reference, coalesce(owner.number, owner.customer) as call,
      (amount + (select coalesce(sum(amount), 0) from payments where adjusts_id = d.id))::text as amount,
      method = 'cash' or (select verdict from payment_checks where payment_id = d.id order by id desc limit 1)
        is not distinct from 'refused' as "inCash",
      (select buyer ->> 'gstin' ${firstToFirm(to)}) as firm
    from payments d ${withOwner("d")}
    where adjusts_id is null and day between ${date(from)} and ${date(to)} and ${isBookedHere(startDay, to)} order by day, d.id`,
  );
}

/** An account that nothing has touched since the month began stands now as it did then, so it is among the open ones. */
function readAdvances(db: Db, { from, to }: DayRange, startDay: Day): Promise<Advance[]> {
  const isEarlier = sql`day < ${date(from)}`;
  const sumsOf = (column: SQL): SQL => sql`
    select account.*, "lastPaid", paid.all - paid.earlier as received,
      greatest(paid.earlier - billed.earlier, 0.00) as brought, greatest(paid.all - billed.all, 0.00) as unbilled
    from account, lateral (
      select sum(amount) as all, coalesce(sum(amount) filter (where ${isEarlier}), 0.00) as earlier, max(day) as "lastPaid"
      from payments where ${column} = account.${column} and (day <= ${date(to)}) is true
      having bool_or(${isBookedHere(startDay, to)})
    ) paid, lateral (
      select coalesce(sum(total), 0) as all, coalesce(sum(total) filter (where ${isEarlier}), 0) as earlier from invoices
      where ${column} = account.${column} and (day <= ${date(to)} and corrects_id is null and cancelled_on is null) is true
    ) billed where account.${column} is not null`;
  return queryJson(
    db,
    sql`with account as (
      select call_id, contract_id from open_accounts
      union select call_id, contract_id from payments where day >= ${date(from)}
      union select call_id, contract_id from invoices where day >= ${date(from)}
    )
    select ${OWNER_NAMES}, "lastPaid", brought::text as "broughtForward", received::text, unbilled::text
    from (${sumsOf(sql`call_id`)} union all ${sumsOf(sql`contract_id`)}) sums ${withOwner("sums")}
    where brought > 0 or unbilled > 0 order by "lastPaid", ${ACCOUNT_ID}`,
  );
}

async function readPaidEarlier(db: Db, { from, to }: DayRange): Promise<Books["paidEarlier"]> {
  const rows = await queryJson<{ id: number; amount: Money }>(
    db,
    sql`select d.id, sum(amount)::text as amount from invoices d join payments on ${sameOwner("payments", "d")}
    where d.day between ${date(from)} and ${date(to)} and d.id = (select id ${firstToFirm(to)})
      and payments.day < ${date(from)}
      and not exists (select ${firstToFirm(addDays(from, -1))})
    group by d.id having sum(amount) > 0`,
  );
  return Object.fromEntries(rows.map(({ id, amount }) => [id, amount]));
}

/** A later change of rate or scheme must not alter the tax within this month's advances. */
async function termsAtEnd(db: Db, to: Day): Promise<Pick<Billing, "scheme" | "gstRate"> | undefined> {
  const ended = sql`(${date(to)} + 1)::timestamp at time zone ${settings().TIME_ZONE}`;
  const rows = await queryJson<Pick<Billing, "scheme" | "gstRate">>(
    db,
    sql`select scheme, gst_rate as "gstRate" from billing_profiles
    where id = (select coalesce(max(id) filter (where created_at < ${ended}), min(id)) from billing_profiles)`,
  );
  return rows[0];
}

/** Everything of one month, from one snapshot, so that the return and the Tally files agree. */
export function readBooks(db: Db, month: string): Promise<Books> {
  const period = monthOf(`${month}-01`);
  async function read(tx: Db): Promise<Books> {
    const billing = await needBilling(tx);
    return {
      month,
      billing: { ...billing, ...(await termsAtEnd(tx, period.to)) },
      invoices: await queryJson(
        tx,
        sql`select ${ISSUED}, ${MADE}, series, serial, (select gstin from billing_profiles where id = profile_id) as "sellerGstin"
        from invoices d where day between ${date(period.from)} and ${date(period.to)} order by id`,
      ),
      payments: await readPayments(tx, period, billing.startDay),
      fromBrands: await readBrandMoney(tx, period, billing.startDay),
      parties: await readParties(tx),
      advances: await readAdvances(tx, period, billing.startDay),
      paidEarlier: await readPaidEarlier(tx, period),
    };
  }
  return readReport(db, read);
}
