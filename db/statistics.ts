import { sql } from "drizzle-orm";
import type { Db } from "./connection";

const FEW_ROWS = 1000;
const MUCH_GROWTH = 0.2;

/**
 * The planner scales its statistics to a table's size, but cannot do without them. So a bulk write gathers them when
 * it has added much to a table, and leaves smaller growth to the vacuum.
 */
export async function analyzeIfGrown(db: Db, table: string, added: number): Promise<void> {
  if (added < FEW_ROWS) return;
  const isGrown = sql`oid = ${table}::text::regclass and reltuples < ${added / MUCH_GROWTH}::float8`;
  if (await db.$count(sql`pg_class`, isGrown))
    await db.execute(sql`analyze (skip_locked) ${sql.identifier(table)}`);
}
