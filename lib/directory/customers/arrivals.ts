import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { customerArrivals } from "@/db/schema/customers";

/** Lets in the customers who arrived while another transaction was adding its own. */
export async function settleCustomers(db: Db): Promise<void> {
  await db.execute(sql`select settle_customers()`);
}

/** Creates the customer if the mobile is new. A known one stays as it is. */
export async function addCustomer(db: Db, contact: typeof customerArrivals.$inferInsert): Promise<void> {
  await db.insert(customerArrivals).values(contact);
  await settleCustomers(db);
}
