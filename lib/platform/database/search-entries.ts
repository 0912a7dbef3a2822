import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { letOthersFinish } from "@/lib/platform/access/activity";
import { procedure } from "@/lib/platform/access/operation";
import { describeFailure } from "@/lib/platform/access/problem";

const MERGE_EVERY_MS = 1000;

/** A search index notes new rows in a list, which every search reads whole until it is merged into the index. */
export async function mergeEntries(db: Db): Promise<void> {
  const indexes = await queryRows<{ name: string }>(
    db,
    sql`select oid::regclass::text as name from pg_class
      where relnamespace = 'public'::regnamespace and relam = (select oid from pg_am where amname = 'gin')
        and pg_has_role(relowner, 'usage')`,
  );
  for (const { name } of indexes) {
    await letOthersFinish();
    await db.execute(sql`select gin_clean_pending_list(${name}::text::regclass)`);
  }
}

/** Does the merging for a long write on another connection, and so on another core. */
export async function whileMerging<Result>(db: Db, writing: Promise<Result>): Promise<Result> {
  const ended = Promise.allSettled([writing]);
  // The last pause is left running, and must not keep a finished command alive.
  while (!(await Promise.race([ended, sleep(MERGE_EVERY_MS, false, { ref: false })])))
    await mergeEntries(db).catch(describeFailure);
  return writing;
}

export const mergeSearchEntries = procedure({
  roles: ["system"],
  input: z.object({}),
  lane: "long",
  run: ({ db }): Promise<void> => mergeEntries(db),
});
