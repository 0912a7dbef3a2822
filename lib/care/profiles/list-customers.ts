import { desc, eq, ilike, isNull, like, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { customerArrivals, customers } from "@/db/schema/customers";
import { settleCustomers } from "@/lib/directory/customers/arrivals";
import { type Customer, toCustomer } from "@/lib/directory/customers/customer";
import { ADMIN } from "@/lib/platform/access/actor";
import { pageInput, rawInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { escapeLike } from "@/lib/values/like";
import { phoneDigits } from "@/lib/values/phone";
import { cleanText, SHORT_TEXT, textFault } from "@/lib/values/text";

const PAGE_SIZE = 20;

export type CustomerPage = { customers: Customer[]; total: number; page: number; pageSize: number };

function rowMatches(search: string, byName: boolean): SQL {
  const digits = phoneDigits(search.replace(/^\+91/, ""));
  if (digits)
    return digits.length >= 10 ? eq(customers.mobile, digits) : like(customers.mobile, `%${digits}%`);
  const name = cleanText(search);
  if (!byName || !name || textFault(name, SHORT_TEXT)) return sql`false`;
  return ilike(customers.name, `%${escapeLike(name)}%`);
}

/** A match on a merged record finds the customer whom it joined. */
function matching(search: string, byName: boolean): SQL {
  if (search === "") return isNull(customers.mainMobile);
  return sql`${customers.mobile} in (select coalesce(main_mobile, mobile) from customers where ${rowMatches(search, byName)})`;
}

/** Newest first. The search matches any part of any of their numbers, or with `byName`, of their name. */
export const listCustomers = query({
  roles: ADMIN,
  input: z.object({
    search: rawInput().trim().default(""),
    byName: z.boolean().default(false),
    page: pageInput,
  }),
  async run({ db, input: { search, byName, page } }): Promise<CustomerPage> {
    if ((await db.$count(customerArrivals)) > 0) await settleCustomers(db);
    const condition = matching(search, byName);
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
