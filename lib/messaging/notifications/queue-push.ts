import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { pushDevices } from "@/db/schema/notifications";
import { currentDevices } from "@/lib/directory/accounts/engineer-devices";
import { enqueue } from "@/lib/platform/outbox/queue";

/** Without `text`, the message announces the jobs whose notices name its batch. */
export type PushPayload = { engineerId: number; text?: { title: string; body: string }; withDays?: true };

/** Queues one message for each of the engineer's devices. */
export async function queuePush(db: Db, payload: PushPayload): Promise<{ batch: string; devices: number }> {
  const batch = randomUUID();
  const devices = await currentDevices(db, eq(pushDevices.engineerId, payload.engineerId));
  await enqueue(
    db,
    devices.map(({ id }) => ({ channel: "push", batch, recipient: String(id), payload })),
  );
  return { batch, devices: devices.length };
}
