import { eq, lt, notExists, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { endedSessions } from "@/db/schema/accounts";
import { command } from "@/lib/platform/access/operation";

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

export function hasNotEnded(db: Db, sessionId: string): SQL {
  return notExists(db.select().from(endedSessions).where(eq(endedSessions.id, sessionId)));
}

/** Refuses every copy of one session's cookie, for longer than the cookie could have lasted. */
export const endSession = command({
  roles: ["system"],
  input: z.object({ sessionId: z.uuid() }),
  async run({ db, input: { sessionId } }): Promise<void> {
    const forgettable = sql`now() - make_interval(secs => ${SESSION_SECONDS}) - interval '1 day'`;
    await db.delete(endedSessions).where(lt(endedSessions.createdAt, forgettable));
    await db.insert(endedSessions).values({ id: sessionId }).onConflictDoNothing();
  },
});
