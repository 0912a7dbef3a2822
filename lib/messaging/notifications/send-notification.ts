import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { jobNotices } from "@/db/schema/notifications";
import { findMaster } from "@/lib/directory/masters/records";
import { STAFF } from "@/lib/platform/access/actor";
import { idInput, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { queuePush } from "./queue-push";
import { ASSIGNED_TITLE } from "./wording";

export type Queued = { devices: number; duplicate: boolean };

/** As a whole word, so that call 12 is not found in 123. */
function mentions(text: string, callNumber: string): boolean {
  const literal = callNumber.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "iu").test(text);
}

/** The devices that a recent save has told of the call that `body` names, or 0. */
async function devicesJustTold(db: Db, engineerId: number, body: string): Promise<number> {
  const recent = await db
    .select({ callNumber: calls.callNumber, devices: jobNotices.devices })
    .from(jobNotices)
    .innerJoin(calls, eq(calls.id, jobNotices.callId))
    .where(
      and(
        eq(jobNotices.engineerId, engineerId),
        sql`${jobNotices.notifiedAt} > now() - interval '5 minutes'`,
      ),
    );
  return recent.find(({ callNumber }) => callNumber && mentions(body, callNumber))?.devices ?? 0;
}

/** Existing clients send the assignment's notification themselves after each save, and that one is not repeated. */
export const sendNotification = command({
  roles: STAFF,
  // These lengths keep any text within the 3,993 bytes of a push.
  input: z.object({ engineerId: idInput, title: textInput(100), body: textInput(500) }),
  async run({ db, input: { engineerId, ...text } }): Promise<Queued> {
    await findMaster(db, "engineer", engineerId);
    const isAssignment = text.title.toLowerCase() === ASSIGNED_TITLE.toLowerCase();
    const told = isAssignment ? await devicesJustTold(db, engineerId, text.body) : 0;
    if (told > 0) return { devices: told, duplicate: true };
    const { devices } = await queuePush(db, { engineerId, text });
    return { devices, duplicate: false };
  },
});
