import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { callRequests, customerArrivals, customers } from "@/db/schema/customers";
import { settleCustomers } from "@/lib/directory/customers/arrivals";
import { keepRefusal } from "@/lib/directory/customers/consent";
import { type Customer, toCustomer } from "@/lib/directory/customers/customer";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { doubtCallsOf } from "@/lib/service/calls/repeat-marks";
import { forwardLinks } from "@/lib/service/tracking-links/forwards";
import { customerById, holdCustomer, lockCustomers } from "./hold-customer";

export const setCustomerActive = command({
  roles: ADMIN,
  input: byId.extend({ active: z.boolean("Must be true or false") }),
  async run({ db, input: { id, active } }): Promise<Customer> {
    await lockCustomers(db);
    const { main, numbers } = await customerById(db, id);
    await db.update(customers).set({ active }).where(inArray(customers.mobile, numbers));
    return toCustomer({ ...main, active });
  },
});

/** Removes the profile, with all its numbers and their requests. Calls, tracking links, contracts and consent stay. */
export const deleteCustomer = command({
  roles: ADMIN,
  input: byId,
  async run({ db, input }): Promise<void> {
    const { numbers } = await holdCustomer(db, input.id);
    if (numbers.length > 1) {
      await keepRefusal(db, numbers);
      await doubtCallsOf(db, numbers);
    }
    await db.delete(customers).where(inArray(customers.mobile, numbers));
    await db.delete(customerArrivals).where(inArray(customerArrivals.mobile, numbers));
    await forwardLinks(
      db,
      await db.delete(callRequests).where(inArray(callRequests.mobile, numbers)).returning(),
    );
  },
});

/** A row that holds nobody's work. A deactivated customer is in use: removing them would let the number book again. */
export const IS_UNUSED = sql`active and corrected_at is null and main_mobile is null
  and not exists (select from customers joined where joined.main_mobile = customers.mobile)
  and not exists (select from calls where contact_number = customers.mobile)
  and not exists (select from contracts where mobile = customers.mobile)
  and not exists (select from call_requests where mobile = customers.mobile)`;

/** For an undo. */
export async function removeUnusedCustomers(db: Db, importId: number): Promise<void> {
  // With the turn held, a call being saved right now leaves an arrival, which brings its customer back.
  await settleCustomers(db);
  await lockCustomers(db);
  await db.delete(customers).where(and(eq(customers.importId, importId), IS_UNUSED));
}
