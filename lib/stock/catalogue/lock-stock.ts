import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";

/** Every write to parts or their stock takes its turn here first, so that the last one is never given twice. */
export async function lockStock(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.stock'))`);
}
