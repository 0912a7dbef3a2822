import { asc, eq, or, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { customers } from "@/db/schema/customers";
import { phoneRows } from "./numbers";

export type CustomerRecord = {
  /** Undefined for a number that is no customer's. */
  main: typeof customers.$inferSelect | undefined;
  /** The main one first. */
  numbers: [string, ...string[]];
};

/** The customer who has this number, as their main one or as another. */
export async function recordOf(db: Db, mobile: string): Promise<CustomerRecord> {
  const head = sql`(select coalesce(main_mobile, mobile) from customers given where given.mobile = ${mobile})`;
  const rows = await db
    .select()
    .from(customers)
    .where(or(eq(customers.mobile, head), eq(customers.mainMobile, head)))
    .orderBy(asc(customers.id));
  const main = rows.find(({ mainMobile }) => mainMobile === null);
  const others = rows.filter((row) => row !== main).map((row) => row.mobile);
  return { main, numbers: [main?.mobile ?? mobile, ...others] };
}

/** For each of these numbers whose customer has several, the others. */
export async function otherNumbersOf(db: Db, phones: string[]): Promise<Map<string, string[]>> {
  const rows = await queryRows<{ phone: string; numbers: string }>(
    db,
    sql`select phone, joined.main_mobile || ',' || string_agg(joined.mobile, ',') as numbers
      from ${phoneRows([...new Set(phones)])} join customers holder on holder.mobile = phone
      join customers joined on joined.main_mobile = coalesce(holder.main_mobile, holder.mobile)
      where joined.main_mobile is not null group by phone, joined.main_mobile`,
  );
  return new Map(
    rows.map(({ phone, numbers }) => [phone, numbers.split(",").filter((other) => other !== phone)]),
  );
}
