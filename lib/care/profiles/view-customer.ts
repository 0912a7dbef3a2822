import { inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows, readReport } from "@/db/connection";
import { SELLS_CONTRACTS } from "@/lib/directory/appliances/find-cover";
import { type Appliances, appliancesOf } from "@/lib/directory/appliances/list-appliances";
import { type Consent, consentsOf } from "@/lib/directory/customers/answers";
import { type Customer, toCustomer } from "@/lib/directory/customers/customer";
import { linksOf, numbersIn } from "@/lib/directory/customers/numbers";
import { type CustomerRecord, recordOf } from "@/lib/directory/customers/record";
import { WITH_MONEY } from "@/lib/money/billing/contract-standing";
import { WITH_STANDING } from "@/lib/money/billing/invoice-standing";
import { readBilling } from "@/lib/money/billing/read-billing";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { selectInvoices } from "@/lib/money/invoices/select-invoices";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { byId, pageInput, phoneInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { readPage } from "@/lib/platform/database/read-page";
import { today } from "@/lib/platform/settings/today";
import {
  type CallSummary,
  callsOfCustomer,
  countCallsOf,
  knownCustomer,
  type OfferedDetails,
  RECENT_CALLS,
} from "@/lib/service/calls/find-customer";
import type { Money } from "@/lib/values/money";
import { type Page, pageWithin } from "@/lib/values/page";
import { MOBILE_MESSAGE } from "@/lib/values/phone";
import { customerById } from "./hold-customer";

const LINKS_SHOWN = 20;

export type LinkedNumber = { phone: string; consent: Consent | null };

export type NumberView = Appliances & {
  customer: Customer | null;
  /** The main one first. */
  numbers: LinkedNumber[];
  /** The other WhatsApp numbers on their calls. */
  whatsappNumbers: LinkedNumber[];
  /** The mobiles whose calls give one of their numbers for WhatsApp. */
  mobiles: LinkedNumber[];
  sellsContracts: boolean;
  forNewCall: Partial<OfferedDetails>;
};

async function readView(db: Db, actor: Actor, record: CustomerRecord): Promise<NumberView> {
  const { main, numbers } = record;
  const linked = async (role: "mobile" | "whatsapp"): Promise<string[]> =>
    [...new Set(numbersIn(await linksOf(db, role, numbers, LINKS_SHOWN)))].filter(
      (phone) => !numbers.includes(phone),
    );
  const [whatsappNumbers, mobiles] = await Promise.all([linked("mobile"), linked("whatsapp")]);
  const consents = await consentsOf(db, [...numbers, ...whatsappNumbers, ...mobiles]);
  const withConsent = (phone: string): LinkedNumber => ({ phone, consent: consents.get(phone) ?? null });
  const [plans] = await queryRows<{ sells: boolean }>(db, sql`select ${SELLS_CONTRACTS} as sells`);
  const { appliances, shared } = await appliancesOf(db, numbers, today());
  const { calls: _, ...forNewCall } = (!shared && (await knownCustomer(db, actor, record))) || {};
  return {
    ...{ appliances, shared, forNewCall },
    customer: main ? toCustomer(main) : null,
    numbers: numbers.map(withConsent),
    whatsappNumbers: whatsappNumbers.map(withConsent),
    mobiles: mobiles.map(withConsent),
    sellsContracts: plans?.sells ?? false,
  };
}

const byMobile = z.object({ mobile: phoneInput(MOBILE_MESSAGE) });

/** What is known of whoever has a mobile number, who need not be a customer. */
export const viewNumber = query({
  roles: ADMIN,
  input: byMobile,
  run: async ({ db, actor, input }): Promise<NumberView> =>
    readView(db, actor, await recordOf(db, input.mobile)),
});

export const viewCustomer = query({
  roles: ADMIN,
  input: byId,
  async run({ db, actor, input }): Promise<NumberView & { customer: Customer }> {
    const record = await customerById(db, input.id);
    return { ...(await readView(db, actor, record)), customer: toCustomer(record.main) };
  },
});

/** Latest first, on all of the customer's numbers. */
export const listCustomerCalls = query({
  roles: ADMIN,
  input: byMobile.extend({ page: pageInput }),
  async run({ db, actor, input }): Promise<Page<CallSummary>> {
    const { numbers } = await recordOf(db, input.mobile);
    const total = await countCallsOf(db, actor, numbers);
    const page = pageWithin(input.page, total, RECENT_CALLS);
    return { rows: await callsOfCustomer(db, actor, numbers, page), page, pageSize: RECENT_CALLS, total };
  },
});

export type CustomerBills = Page<Invoice> & {
  due: Money;
  /** Owed besides, on contracts that have no invoice yet. */
  unbilled: Money;
};

/** The bills of their calls, binned ones too, and of their contracts, newest first. Null until billing is set up. */
export const listCustomerBills = query({
  roles: ADMIN,
  input: byMobile.extend({ page: pageInput }),
  run: ({ db: pool, input }): Promise<CustomerBills | null> =>
    readReport(pool, async (db) => {
      if (!(await readBilling(db))) return null;
      const { numbers } = await recordOf(db, input.mobile);
      const theirs = sql`d.id = any (array(
        select id from invoices where call_id in (select id from calls where ${inArray(sql`contact_number`, numbers)})
        union
        select id from invoices where contract_id in (select id from contracts where ${inArray(sql`mobile`, numbers)})))`;
      const [{ total, due } = { total: 0, due: "0.00" }] = await queryRows<{ total: number; due: Money }>(
        db,
        sql`select count(*)::integer as total, coalesce(sum(greatest(standing.balance, 0.00)), 0.00)::text as due
          from (select * from invoices d where ${theirs} offset 0) d ${WITH_STANDING}`,
      );
      const page = await readPage(input.page, total, (paging) =>
        selectInvoices(db, theirs, sql`d.id desc`, paging),
      );
      const [contracts] = await queryRows<{ due: Money }>(
        db,
        sql`select sum(due)::text as due from contracts c ${WITH_MONEY}
          where ${inArray(sql`mobile`, numbers)} and billed is null and due > 0`,
      );
      return { ...page, due, unbilled: contracts?.due ?? "0.00" };
    }),
});
