import { and, eq, type SQL } from "drizzle-orm";
import { jobEvents } from "@/db/schema/phones";
import type { Arrival } from "./locked-job";
import { IS_WAITING } from "./waiting";

/** What he takes back while it still waits for the office simply leaves its card. Says whether anything did. */
export async function withdraw({ db, engineer, call }: Arrival, which: SQL): Promise<boolean> {
  const his = and(eq(jobEvents.callId, call.id), eq(jobEvents.engineerId, engineer.id));
  const withdrawn = await db
    .update(jobEvents)
    .set({ decision: "leave", decidedByName: engineer.name })
    .where(and(his, IS_WAITING, which))
    .returning({ id: jobEvents.id });
  return withdrawn.length > 0;
}
