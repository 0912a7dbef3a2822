import { sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, vi } from "vitest";
import { outbox } from "@/db/schema/outbox";
import { drainOutbox } from "@/lib/messaging/delivery/drain";
import { registerDevice } from "@/lib/messaging/notifications/devices";
import { pushPublicKey } from "@/lib/messaging/notifications/vapid";
import { SYSTEM } from "@/lib/platform/access/actor";
import { testDb } from "./database";
import { startPushService } from "./push-service";

let service: Awaited<ReturnType<typeof startPushService>>;

export function withPushService() {
  beforeAll(async () => {
    service = await startPushService();
  });
  beforeEach(() => {
    vi.unstubAllEnvs().stubEnv("PUSH_HOSTS", service.host);
  });
  afterAll(() => service.close());
}

/** Turns notifications on for the engineer on a new device. */
export async function aDevice(engineer, origin?: string) {
  const device = service.newDevice(await pushPublicKey(engineer, {}));
  await registerDevice(engineer, { ...device.subscription, origin });
  return device;
}

export const drain = () => drainOutbox(SYSTEM, {});

export const outboxRows = async () => (await testDb()).select().from(outbox).orderBy(outbox.id);

/** Ages the outbox, so that no test waits for a backoff or a lease. */
export async function letPass(seconds: number) {
  const span = sql`make_interval(secs => ${seconds})`;
  await (await testDb())
    .update(outbox)
    .set({ dueAt: sql`due_at - ${span}`, finishedAt: sql`finished_at - ${span}` });
}
