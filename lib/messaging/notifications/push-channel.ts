import { and, eq, isNull, not } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { jobNotices, pushDevices } from "@/db/schema/notifications";
import { currentDevices } from "@/lib/directory/accounts/engineer-devices";
import type { Channel, Message, SendOutcome } from "@/lib/platform/outbox/channel";
import { settings } from "@/lib/platform/settings/settings";
import { isPushEndpoint } from "./push-hosts";
import { type PushReply, postPush } from "./push-request";
import type { PushPayload } from "./queue-push";
import { vapidKeys } from "./vapid";
import { assignmentContent, JOBS_PATH, type PushContent, visitDays } from "./wording";

const GONE = [404, 410];

/** An assignment is worded when it leaves, so that it names only the jobs that are still this engineer's. */
async function contentOf(db: Db, { batch, payload, createdAt }: Message): Promise<PushContent | null> {
  const { engineerId, text, withDays } = payload as PushPayload;
  if (text) return { ...text, url: JOBS_PATH, tag: batch };
  const jobs = await db
    .select({ id: calls.id, callNumber: calls.callNumber, day: calls.visitDate })
    .from(jobNotices)
    .innerJoin(calls, eq(calls.id, jobNotices.callId))
    .where(
      and(
        eq(jobNotices.batch, batch),
        eq(calls.engineerId, engineerId),
        isNull(calls.deletedAt),
        not(calls.closed),
      ),
    )
    .orderBy(calls.id);
  if (jobs.length === 0) return null;
  const content = assignmentContent(jobs, createdAt, batch);
  return withDays
    ? { ...content, body: content.body + visitDays(jobs.flatMap(({ day }) => day ?? [])) }
    : content;
}

function outcomeOf({ status, retryAfterSeconds: afterSeconds }: PushReply): SendOutcome {
  if (status >= 200 && status < 300) return { state: "sent" };
  if (GONE.includes(status)) return { state: "failed", reason: "The device no longer takes notifications" };
  if (status === 408 || status === 429 || status >= 500) {
    return { state: "retry", reason: `The push service is busy (${status})`, afterSeconds };
  }
  const refused = status === 401 || status === 403 ? "this server's VAPID keys" : "the message";
  return { state: "failed", reason: `The push service refused ${refused} (${status})` };
}

async function send(db: Db, message: Message): Promise<SendOutcome> {
  const thisDevice = eq(pushDevices.id, Number(message.recipient));
  const [device] = await currentDevices(db, thisDevice);
  if (device?.engineerId !== (message.payload as PushPayload).engineerId) {
    return { state: "cancelled", reason: "The device was signed out" };
  }
  if (!isPushEndpoint(device.endpoint, settings().PUSH_HOSTS)) {
    return { state: "failed", reason: "The device's push service is no longer in PUSH_HOSTS" };
  }
  const content = await contentOf(db, message);
  if (!content) return { state: "cancelled", reason: "The call was reassigned, closed or deleted first" };

  const reply = await postPush(device, await vapidKeys(db), content);
  if (!reply) return { state: "retry", reason: "The push service did not answer" };
  if (GONE.includes(reply.status)) await db.delete(pushDevices).where(thisDevice);
  return outcomeOf(reply);
}

export const pushChannel: Channel = {
  send,
  // A repeat has the same tag, so the phone shows it once.
  whenUncertain: "retry",
  concurrency: 32,
  // About a day of backoff.
  maxAttempts: 34,
  keepDays: 30,
};
