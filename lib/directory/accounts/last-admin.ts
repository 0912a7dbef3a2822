import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { admins } from "@/db/schema/accounts";
import { Refusal } from "@/lib/platform/access/refusal";

/** Locks the active admins, so that of two who remove each other at once, the second sees the first. */
export async function keepAnActiveAdmin(db: Db, leavingId: number): Promise<void> {
  const active = await db
    .select({ id: admins.id })
    .from(admins)
    .where(eq(admins.active, true))
    .orderBy(admins.id)
    .for("update");
  if (active.every(({ id }) => id === leavingId)) {
    throw new Refusal(
      "conflict",
      "The last active admin cannot be disabled or deleted. Add another admin first.",
    );
  }
}
