import { connection } from "@/db/client";
import { levelOf } from "@/db/migration-level";
import journal from "@/db/migrations/meta/_journal.json";

export const NEWER =
  "It belongs to a newer version of Callbook, and has been left as it is. Upgrade this one.";

/** For a serverless copy, which has no migration files. A database that is down must not keep it from starting. */
export async function refuseNewerDatabase(): Promise<void> {
  const level = await levelOf((await connection()).db).catch(() => 0);
  if (level > journal.entries.length) throw new Error(`Cannot open the database at DATABASE_URL: ${NEWER}`);
}
