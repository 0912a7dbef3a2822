import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { broadcasts, whatsappStatuses } from "@/db/schema/broadcasts";
import { currentProvider } from "@/lib/messaging/whatsapp/current-provider";
import type { Failure, HeaderMedia, Provider, TemplateMessage } from "@/lib/messaging/whatsapp/provider";
import type { Template } from "@/lib/messaging/whatsapp/template";
import type { Channel, Message, SendOutcome } from "@/lib/platform/outbox/channel";
import { skipReasons } from "./audience";
import type { Payload } from "./batch";
import { actOnFailure, actOnReportedFailure, MOST_ATTEMPTS, pause } from "./failures";
import { withKinds } from "./templates";

// Six at once, each lasting at least this long, stay under Meta's 80 a second.
const CONCURRENCY = 6;
const SHORTEST_SEND_MS = 100;

/** Meta can report a message as failed and then as delivered. */
export async function hasArrived(db: Db, receipt: string): Promise<boolean> {
  const arrived = inArray(whatsappStatuses.status, ["delivered", "read"]);
  return (await db.$count(whatsappStatuses, and(eq(whatsappStatuses.receipt, receipt), arrived))) > 0;
}

/** Sends one message, and takes long enough over it to keep to the provider's rate. */
export async function sendPaced(
  provider: Provider,
  message: TemplateMessage,
  onFailure: (failure: Failure) => Promise<SendOutcome>,
): Promise<SendOutcome> {
  const paced = sleep(SHORTEST_SEND_MS);
  const result = await provider.send(message);
  const outcome: SendOutcome =
    result.kind === "accepted" ? { state: "sent", receipt: result.receipt } : await onFailure(result);
  await paced;
  return outcome;
}

async function send(db: Db, message: Message): Promise<SendOutcome> {
  const { recipient: phone, payload, receipt } = message;
  if (receipt && (await hasArrived(db, receipt))) return { state: "sent", receipt };
  const { broadcastId: id, values } = payload as Payload;
  const [broadcast] = await db.select().from(broadcasts).where(eq(broadcasts.id, id));
  if (!broadcast || broadcast.cancelledAt) return { state: "cancelled", reason: "Cancelled" };
  if (broadcast.pauseReason) return { state: "held", reason: broadcast.pauseReason };
  const provider = currentProvider();
  if (provider?.name !== broadcast.provider) {
    return pause(db, id, `WHATSAPP_PROVIDER is no longer ${broadcast.provider}`);
  }
  const template = broadcast.template as Template;
  // An admin may since have said that a gateway template is marketing after all.
  const marketing = broadcast.marketing || (await withKinds(db, provider, [template]))[0]?.marketing === true;
  const skip = (await skipReasons(db, [phone], marketing)).get(phone);
  if (skip) return { state: "skipped", reason: skip };

  const media = broadcast.media as HeaderMedia | null;
  return sendPaced(provider, { phone, template, values, media }, (failure) =>
    actOnFailure(db, message, failure),
  );
}

export const whatsappChannel: Channel = {
  send,
  afterReceipt: actOnReportedFailure,
  whenUncertain: "unknown",
  concurrency: CONCURRENCY,
  maxAttempts: MOST_ATTEMPTS,
  // The rows are the broadcast's history.
  keepDays: 36_500,
};
