import { setImmediate as giveOthersATurn } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { connection } from "@/db/client";
import { queryRows } from "@/db/connection";
import { procedure } from "@/lib/platform/access/operation";

/** Does autovacuum's job for the embedded database, which has none. Returns the tables that needed it. */
export const tidyDatabase = procedure({
  roles: ["system"],
  input: z.object({}),
  async run({ db }): Promise<string[]> {
    if ((await connection()).kind !== "embedded") return [];
    await db.execute(sql`select pg_stat_force_next_flush()`);
    const changed = await queryRows<{ name: string }>(
      db,
      sql`select stats.relname as name from pg_stat_user_tables stats join pg_class on pg_class.oid = relid
        where n_mod_since_analyze > 200 + reltuples / 50`,
    );
    for (const { name } of changed) {
      await db.execute(sql`vacuum (analyze) ${sql.identifier(name)}`);
      await giveOthersATurn();
    }
    // Nor has it a timed checkpoint, without which a start after a crash would replay days of its log.
    await db.execute(sql`checkpoint`);
    return changed.map(({ name }) => name);
  },
});
