import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson, queryRows, readReport } from "@/db/connection";
import { findMaster } from "@/lib/directory/masters/records";
import type { BillingTerms } from "@/lib/money/billing/billing";
import type { Buyer } from "@/lib/money/billing/document";
import { ACCOUNTS } from "@/lib/money/billing/inputs";
import { readBilling, termsOf } from "@/lib/money/billing/read-billing";
import { IS_BILLED_TO_BRAND, STILL_BILLS } from "@/lib/money/billing/standing";
import { DUE_FROM_BRAND } from "@/lib/money/claims/claimed";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { selectInvoices } from "@/lib/money/invoices/select-invoices";
import { idInput, monthInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { inMonths } from "@/lib/stock/ledger/select-movements";
import type { Money } from "@/lib/values/money";

export const monthOfBrand = z.object({ brandId: idInput, month: monthInput });
type BrandMonth = z.output<typeof monthOfBrand>;

const GD_MONTH = sql`to_char(gd_date, 'YYYY-MM')`;

/** The brand's calls of the month, in the bin or not, and its late ones. Gathered first, so that no other month is read. */
export function mayBeBilled({ brandId, month }: BrandMonth): SQL {
  const ofMonth = sql`select id from calls where ${inMonths(sql`gd_date`, month)} and (brand_id = ${brandId}) is true`;
  return sql`calls.id = any (array(
    ${ofMonth} and deleted_at is null union all ${ofMonth} and deleted_at is not null
    union all select call_id from warranties, lateral (
      select call_id from late_claims where brand_id = ${brandId} and warranty_id = warranties.id offset 0) late where brand_pays))`;
}

/** The statement's charged calls, and those that came too late for an earlier month's invoice. */
export function toBill({ brandId, month }: BrandMonth): SQL {
  const months = sql`array(select brand_month from invoices i where brand_id = ${brandId} and brand_month < ${month} and ${STILL_BILLS})`;
  return sql`${mayBeBilled({ brandId, month })} and (brand_id = ${brandId} and deleted_at is null
    and warranty_id in (select id from warranties where brand_pays) and ${GD_MONTH} = any (${months} || ${month}::text)
    and ${DUE_FROM_BRAND} <> 0 and not ${IS_BILLED_TO_BRAND}) is true`;
}

function withoutCharge({ brandId, month }: BrandMonth): SQL {
  return sql`brand_id = ${brandId} and deleted_at is null and warranty_id in (select id from warranties where brand_pays)
    and ${inMonths(sql`gd_date`, month)} and ${DUE_FROM_BRAND} = 0
    and job_status_id not in (select id from job_statuses where outcome = 'cancelled')`;
}

/** Before GST. `late` counts the calls of earlier months among them. */
export type Unbilled = { calls: number; late: number; amount: Money };

export async function tally(db: Db, month: string, where: SQL): Promise<Unbilled> {
  const [counted] = await queryRows<Unbilled>(
    db,
    sql`select count(*)::integer as calls, (count(*) filter (where ${GD_MONTH} <> ${month}))::integer as late,
      coalesce(sum(${DUE_FROM_BRAND}), 0.00)::text as amount from calls where ${where}`,
  );
  return counted as Unbilled;
}

export async function standingInvoice(db: Db, { brandId, month }: BrandMonth): Promise<Invoice | null> {
  const ids = sql`select id from invoices i where brand_id = ${brandId} and brand_month = ${month} and ${STILL_BILLS}`;
  return (await selectInvoices(db, sql`id in (${ids})`)).at(-1) ?? null;
}

/** As on its last invoice. */
export async function usualBuyer(db: Db, brandId: number): Promise<Buyer> {
  const { name } = await findMaster(db, "brand", brandId);
  const [last] = await queryJson<{ buyer: Buyer }>(
    db,
    sql`select buyer from invoices where brand_id = ${brandId} order by id desc limit 1`,
  );
  return last?.buyer ?? { name, address: null, state: null, gstin: null, phone: null };
}

export type BrandBilling = {
  terms: BillingTerms;
  buyer: Buyer;
  invoice: Invoice | null;
  /** With an invoice, these will go on the next month's. */
  unbilled: Unbilled;
  /** The month's finished calls that have no charge yet, and so go on no invoice. */
  uncharged: number;
};

/** Null for a centre that has not set up billing. */
export const previewBrandInvoice = query({
  ...ACCOUNTS,
  input: monthOfBrand,
  run: ({ db: pool, input }): Promise<BrandBilling | null> =>
    readReport(pool, async (db) => {
      const billing = await readBilling(db);
      if (!billing) return null;
      return {
        terms: termsOf(billing),
        buyer: await usualBuyer(db, input.brandId),
        invoice: await standingInvoice(db, input),
        unbilled: await tally(db, input.month, toBill(input)),
        uncharged: (await tally(db, input.month, withoutCharge(input))).calls,
      };
    }),
});
