import { and, eq, notExists, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { callRequests } from "@/db/schema/customers";
import { addCustomer } from "@/lib/directory/customers/arrivals";

export type RequestValues = Omit<typeof callRequests.$inferInsert, "id" | "status" | "callId">;

/** Stores a Pending request, and its customer if new. A known submission key gives back the first request. */
export async function storeRequest(db: Db, values: RequestValues): Promise<{ id: number; created: boolean }> {
  const [stored] = await db
    .insert(callRequests)
    .values(values)
    .onConflictDoNothing({ target: callRequests.submissionKey })
    .returning();
  if (stored) {
    const { id, mobile, name, address, area, pincode, createdAt } = stored;
    await addCustomer(db, { mobile, name, address, area, pincode, createdAt });
    return { id, created: true };
  }
  const [first] = await db
    .select({ id: callRequests.id })
    .from(callRequests)
    .where(eq(callRequests.submissionKey, values.submissionKey));
  return first ? { id: first.id, created: false } : storeRequest(db, values);
}

/** Rewrites the Pending request whose key starts with `keyStart`, unless this very submission is already stored. */
export async function correctRequest(
  db: Db,
  keyStart: string,
  values: RequestValues,
): Promise<{ id: number } | undefined> {
  const stored = db
    .select({ id: callRequests.id })
    .from(callRequests)
    .where(eq(callRequests.submissionKey, values.submissionKey));
  const [corrected] = await db
    .update(callRequests)
    .set(values)
    .where(
      and(
        eq(callRequests.mobile, values.mobile),
        eq(callRequests.status, "Pending"),
        sql`starts_with(${callRequests.submissionKey}, ${keyStart})`,
        notExists(stored),
      ),
    )
    .returning({ id: callRequests.id });
  return corrected;
}
