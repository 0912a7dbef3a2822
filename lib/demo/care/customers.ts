import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { checkCharacter } from "@/lib/values/gst";

const FIRM = "19AAACL0000A1Z";

/** The two newest customers who have called more than once: a firm, and someone with a second number. */
export async function addDemoCustomers(db: Db): Promise<void> {
  const regular = (place: number): SQL => sql`(
    select id from customers where (select count(*) from calls where contact_number = mobile) between 2 and 5
    order by id desc offset ${place} limit 1)`;
  await db.execute(sql`update customers
    set name = 'Lake View Guest House', gstin = ${FIRM + checkCharacter(FIRM)}, corrected_at = now()
    where id = ${regular(0)}`);
  await db.execute(sql`insert into customers (mobile, name, address, area, main_mobile)
    select '9100000401', name, address, area, mobile from customers where id = ${regular(1)}
    on conflict do nothing`);
}
