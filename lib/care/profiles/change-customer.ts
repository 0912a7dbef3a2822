import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { callRequests, customerArrivals, customers } from "@/db/schema/customers";
import { settleCustomers } from "@/lib/directory/customers/arrivals";
import { type Customer, toCustomer } from "@/lib/directory/customers/customer";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { forwardLinks } from "@/lib/service/tracking-links/forwards";

export const setCustomerActive = command({
  roles: ADMIN,
  input: byId.extend({ active: z.boolean("Must be true or false") }),
  async run({ db, input: { id, active } }): Promise<Customer> {
    const [stored] = await db.update(customers).set({ active }).where(eq(customers.id, id)).returning();
    return toCustomer(stored);
  },
});

/** Removes the profile and its requests. The calls, their tracking links and the number's consent stay. */
export const deleteCustomer = command({
  roles: ADMIN,
  input: byId,
  async run({ db, input }): Promise<void> {
    const [stored] = await db.delete(customers).where(eq(customers.id, input.id)).returning();
    const { mobile } = toCustomer(stored);
    await db.delete(customerArrivals).where(eq(customerArrivals.mobile, mobile));
    await forwardLinks(db, await db.delete(callRequests).where(eq(callRequests.mobile, mobile)).returning());
  },
});

/** For an undo. A deactivated customer stays, since removing them would let the number book again. */
export async function removeUnusedCustomers(db: Db, importId: number): Promise<void> {
  // With the turn held, a call being saved right now leaves an arrival, which brings its customer back.
  await settleCustomers(db);
  await db.execute(sql`
    delete from customers
    where import_id = ${importId} and active
      and not exists (select from calls where contact_number = customers.mobile)
      and not exists (select from call_requests where mobile = customers.mobile)`);
}
