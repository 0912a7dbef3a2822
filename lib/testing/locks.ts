import { sql } from "drizzle-orm";
import { expect } from "vitest";
import { connection } from "@/db/client";
import { inLane, queryRows } from "@/db/connection";

/** How many of this database's sessions are in a statement that matches, or waiting for a lock. */
export async function countSessions(condition = "wait_event_type = 'Lock'") {
  const [{ count }] = await queryRows(
    inLane(await connection(), "health"),
    sql.raw(`select count(*)::int from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid() and state = 'active' and ${condition}`),
  );
  return count;
}

export const untilWaiting = (count = 1) =>
  expect.poll(() => countSessions(), { interval: 10, timeout: 20_000 }).toBeGreaterThanOrEqual(count);

/** Runs a statement on PostgreSQL, and keeps its locks until the returned function commits it. */
export async function holdOpen(statement) {
  const held = await inLane(await connection(), "long").$client.reserve();
  await held.unsafe(`begin; ${statement}`);
  return async () => {
    await held.unsafe("commit");
    held.release();
  };
}
