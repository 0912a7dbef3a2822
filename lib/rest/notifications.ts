import { z } from "zod";
import { sendNotification } from "@/lib/messaging/notifications/send-notification";
import { EVERYONE } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { runJobs } from "@/lib/platform/schedule/scheduler";
import { sameSecret } from "@/lib/platform/settings/secrets";
import { settings } from "@/lib/platform/settings/settings";
import { JOBS } from "@/lib/schedule";
import { type Endpoint, endpoint } from "./endpoint";

const { engineerId, title, body } = sendNotification.input.shape;

const sendEndpoint = endpoint({
  method: "POST",
  path: "notifications/send",
  summary: "Notify an engineer's devices, unless a save has just sent the same assignment",
  roles: sendNotification.roles,
  body: z.object({ targetUserId: engineerId, title, body }),
  reply: z.object({ message: z.string(), devices: z.int(), duplicate: z.boolean() }),
  handle: async ({ actor, body: { targetUserId, ...text } }) => {
    const queued = await sendNotification(actor, { engineerId: targetUserId, ...text });
    if (queued.duplicate) return { ...queued, message: "The engineer has already been notified" };
    if (queued.devices === 0)
      return { ...queued, message: "The engineer has no device with notifications on" };
    return { ...queued, message: "Notification queued" };
  },
});

const cronEndpoint = endpoint({
  method: "GET",
  path: "cron",
  summary:
    "Do all that is due, such as raising contracts' services and sending messages. The bearer token is CRON_SECRET.",
  roles: EVERYONE,
  reply: z.object({ attempts: z.int() }),
  handle: async ({ request }) => {
    const { CRON_SECRET } = settings();
    if (!CRON_SECRET || !sameSecret(request.headers.get("authorization") ?? "", `Bearer ${CRON_SECRET}`)) {
      throw new Refusal("unauthenticated", "Set CRON_SECRET on the server, and send it as the bearer token");
    }
    return { attempts: Number((await runJobs(JOBS)).outbox) };
  },
});

export const NOTIFICATION_ENDPOINTS: Endpoint[] = [sendEndpoint, cronEndpoint];
