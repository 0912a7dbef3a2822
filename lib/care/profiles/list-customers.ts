import { desc, eq, like, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { customerArrivals, customers } from "@/db/schema/customers";
import { type Consent, consentsOf } from "@/lib/directory/customers/answers";
import { settleCustomers } from "@/lib/directory/customers/arrivals";
import { type Customer, toCustomer } from "@/lib/directory/customers/customer";
import { linksOf, numbersIn } from "@/lib/directory/customers/numbers";
import { ADMIN } from "@/lib/platform/access/actor";
import { pageInput, phoneInput, rawInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { type CallSummary, callsOfCustomer } from "@/lib/service/calls/find-customer";
import { CONTACT_NUMBER_MESSAGE } from "@/lib/service/calls/rules";
import { phoneDigits } from "@/lib/values/phone";

const PAGE_SIZE = 20;
const LINKS_SHOWN = 20;

export type CustomerPage = { customers: Customer[]; total: number; page: number; pageSize: number };

function mobileCondition(search: string): SQL | undefined {
  if (search === "") return undefined;
  const digits = phoneDigits(search.replace(/^\+91/, ""));
  if (!digits) return sql`false`;
  return digits.length >= 10 ? eq(customers.mobile, digits) : like(customers.mobile, `%${digits}%`);
}

/** Newest first. The search matches any part of the mobile number. */
export const listCustomers = query({
  roles: ADMIN,
  input: z.object({ search: rawInput().trim().default(""), page: pageInput }),
  async run({ db, input: { search, page } }): Promise<CustomerPage> {
    if ((await db.$count(customerArrivals)) > 0) await settleCustomers(db);
    const condition = mobileCondition(search);
    const [rows, total] = await Promise.all([
      db
        .select()
        .from(customers)
        .where(condition)
        .orderBy(desc(customers.id))
        .limit(PAGE_SIZE)
        .offset((page - 1) * PAGE_SIZE),
      db.$count(customers, condition),
    ]);
    return { customers: rows.map(toCustomer), total, page, pageSize: PAGE_SIZE };
  },
});

export type LinkedNumber = { phone: string; consent: Consent | null };

export type NumberView = {
  customer: Customer | null;
  calls: CallSummary[];
  consent: Consent | null;
  /** The other WhatsApp numbers on this mobile's calls. */
  whatsappNumbers: LinkedNumber[];
  /** The mobiles whose calls give this number for WhatsApp. */
  mobiles: LinkedNumber[];
};

/** What is known of a mobile number, which need not be a customer's. */
export const viewNumber = query({
  roles: ADMIN,
  input: z.object({ mobile: phoneInput(CONTACT_NUMBER_MESSAGE) }),
  async run({ db, actor, input: { mobile } }): Promise<NumberView> {
    const [[stored], calls, whatsappNumbers, mobiles] = await Promise.all([
      db.select().from(customers).where(eq(customers.mobile, mobile)),
      callsOfCustomer(db, actor, mobile),
      linksOf(db, "mobile", [mobile], LINKS_SHOWN).then(numbersIn),
      linksOf(db, "whatsapp", [mobile], LINKS_SHOWN).then(numbersIn),
    ]);
    const consents = await consentsOf(db, [mobile, ...whatsappNumbers, ...mobiles]);
    const withConsent = (phone: string): LinkedNumber => ({ phone, consent: consents.get(phone) ?? null });
    return {
      customer: stored ? toCustomer(stored) : null,
      calls,
      consent: consents.get(mobile) ?? null,
      whatsappNumbers: whatsappNumbers.map(withConsent),
      mobiles: mobiles.map(withConsent),
    };
  },
});
