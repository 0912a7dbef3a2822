import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { customers } from "@/db/schema/customers";
import { customerNotFound } from "@/lib/directory/customers/customer";
import { type CustomerRecord, recordOf } from "@/lib/directory/customers/record";
import { Refusal } from "@/lib/platform/access/refusal";

export type Held = CustomerRecord & { main: NonNullable<CustomerRecord["main"]> };

/** The id of a record that has been merged finds the customer whom it joined. */
export async function customerById(db: Db, id: number): Promise<Held> {
  const [row] = await db.select({ mobile: customers.mobile }).from(customers).where(eq(customers.id, id));
  const record = row && (await recordOf(db, row.mobile));
  if (!record?.main) throw customerNotFound();
  return { ...record, main: record.main };
}

/** Changes to customers take turns, so that two merges cannot make a chain or a circle. */
export async function lockCustomers(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.customer-changes'))`);
}

export function mergedMeanwhile({ name, mobile }: Held["main"]): Refusal {
  return new Refusal(
    "conflict",
    `This record has been merged into ${name}, ${mobile}. Look at that one first.`,
  );
}

/** For a customer who is about to be changed, and who must still be a record of their own. */
export async function holdCustomer(tx: Db, id: number): Promise<Held> {
  await lockCustomers(tx);
  const held = await customerById(tx, id);
  if (held.main.id !== id) throw mergedMeanwhile(held.main);
  return held;
}
