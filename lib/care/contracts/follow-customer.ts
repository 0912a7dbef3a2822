import { and, eq, isNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { contracts } from "@/db/schema/contracts";
import { numbersOf } from "@/lib/directory/customers/own-numbers";

type Details = { name: string; address: string | null };

/** A contract takes a customer's correction only where it had the old text, since it may be for another site. */
export async function followCustomer(
  db: Db,
  was: Details & { mobile: string },
  now: Partial<Details>,
): Promise<void> {
  const theirs = sql.raw(`mobile = any (${numbersOf(`'${was.mobile}'`)})`);
  for (const field of ["name", "address"] as const) {
    const old = was[field];
    if (!old || !now[field]) continue;
    await db
      .update(contracts)
      .set({ [field]: now[field] })
      .where(and(theirs, isNull(contracts.cancelledOn), eq(contracts[field], old)));
  }
}
