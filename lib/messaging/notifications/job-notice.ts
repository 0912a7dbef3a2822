import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { jobNotices } from "@/db/schema/notifications";
import { outbox } from "@/db/schema/outbox";
import { countDevices } from "@/lib/directory/accounts/engineer-devices";
import { findMaster } from "@/lib/directory/masters/records";
import { STAFF } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { selectCall } from "@/lib/service/calls/select-calls";

type Delivery = {
  /** `forgotten` is a notification so old that its outcome is no longer kept. */
  state: "none" | "noDevice" | "sending" | "accepted" | "failed" | "forgotten";
  reason?: string | null;
};

export type JobNotice = Delivery & {
  engineer: { name: string; phone: string; devices: number };
  notifiedAt: string | null;
  openedAt: string | null;
};

/** The best outcome among the engineer's devices. */
async function deliveryOf(db: Db, notice: typeof jobNotices.$inferSelect | undefined): Promise<Delivery> {
  if (!notice?.batch) return { state: "none" };
  if (notice.devices === 0) return { state: "noDevice" };
  const messages = await db.select().from(outbox).where(eq(outbox.batch, notice.batch)).orderBy(outbox.id);
  if (messages.some(({ state }) => state === "sent")) return { state: "accepted" };
  const pending = messages.find(({ finishedAt }) => !finishedAt);
  if (pending) return { state: "sending", reason: pending.reason };
  return messages[0] ? { state: "failed", reason: messages[0].reason } : { state: "forgotten" };
}

/** Whether the call has reached its present engineer. Null when it has none. */
export const viewJobNotice = query({
  roles: STAFF,
  input: byId,
  async run({ db, actor, input: { id } }): Promise<JobNotice | null> {
    const { engineerId } = await selectCall(db, actor, id);
    if (!engineerId) return null;
    const { name, phone = "" } = await findMaster(db, "engineer", engineerId);
    const devicesOf = await countDevices(db, [engineerId]);
    const [notice] = await db
      .select()
      .from(jobNotices)
      .where(and(eq(jobNotices.callId, id), eq(jobNotices.engineerId, engineerId)));
    return {
      ...(await deliveryOf(db, notice)),
      engineer: { name, phone, devices: devicesOf(engineerId) },
      notifiedAt: notice?.notifiedAt?.toISOString() ?? null,
      openedAt: notice?.openedAt?.toISOString() ?? null,
    };
  },
});
