import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { levelOf } from "@/db/migration-level";

/** Nothing else can be added to a new database before it has an admin or a call. */
export async function holdsData(db: Db): Promise<boolean> {
  if ((await levelOf(db)) === 0) return false;
  const found = await queryRows(
    db,
    sql`select 1 where exists (select from admins) or exists (select from calls)`,
  );
  return found.length > 0;
}
