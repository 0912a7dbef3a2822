import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { broadcasts } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import { optOutByReply } from "@/lib/customers/consent";
import type { Channel, Message, SendOutcome } from "@/lib/outbox/channel";
import { moveBatch, postponeChannel } from "@/lib/outbox/queue";
import { currentProvider } from "@/lib/whatsapp/current-provider";
import type { HeaderMedia, SendResult } from "@/lib/whatsapp/provider";
import type { Template } from "@/lib/whatsapp/template";
import { skipReasons } from "./audience";
import { batchOf, type Payload } from "./batch";

// Six at once, each lasting at least this long, stay under Meta's 80 a second.
const CONCURRENCY = 6;
const SHORTEST_SEND_MS = 100;
const COOL_OFF_SECONDS = 5;
/** An unknown message is never sent again, so an outage must not use up the whole list. */
const UNKNOWN_BEFORE_PAUSE = 5;

async function pause(db: Db, id: number, reason: string): Promise<SendOutcome> {
  await db.transaction(async (tx) => {
    await tx.update(broadcasts).set({ pauseReason: reason }).where(eq(broadcasts.id, id));
    await moveBatch(tx, batchOf(id), "hold");
  });
  return { state: "held", reason };
}

function countRecentUnknown(db: Db, id: number): Promise<number> {
  const recent = sql`${outbox.finishedAt} > now() - interval '2 minutes'`;
  return db.$count(outbox, and(eq(outbox.batch, batchOf(id)), eq(outbox.state, "unknown"), recent));
}

async function actOn(db: Db, id: number, phone: string, result: SendResult): Promise<SendOutcome> {
  if (result.kind === "accepted") return { state: "sent", receipt: result.receipt };
  const { reason } = result;
  switch (result.kind) {
    case "later":
      if (result.everyone) await postponeChannel(db, "whatsapp", result.afterSeconds ?? COOL_OFF_SECONDS);
      return { state: "retry", reason, afterSeconds: result.afterSeconds };
    case "refused":
      return { state: "failed", reason };
    case "optedOut":
      await optOutByReply(db, phone);
      return { state: "skipped", reason };
    case "fault":
      return pause(db, id, reason);
    case "uncertain":
      if ((await countRecentUnknown(db, id)) >= UNKNOWN_BEFORE_PAUSE) {
        await pause(db, id, "The provider keeps failing to confirm messages");
      }
      return { state: "unknown", reason };
  }
}

async function send(db: Db, { recipient: phone, payload }: Message): Promise<SendOutcome> {
  const { broadcastId: id, values } = payload as Payload;
  const [broadcast] = await db.select().from(broadcasts).where(eq(broadcasts.id, id));
  if (!broadcast || broadcast.cancelledAt) return { state: "cancelled", reason: "Cancelled" };
  if (broadcast.pauseReason) return { state: "held", reason: broadcast.pauseReason };
  const provider = currentProvider();
  if (provider?.name !== broadcast.provider) {
    return pause(db, id, `WHATSAPP_PROVIDER is no longer ${broadcast.provider}`);
  }
  const skip = (await skipReasons(db, [phone], broadcast.marketing)).get(phone);
  if (skip) return { state: "skipped", reason: skip };

  const template = broadcast.template as Template;
  const media = broadcast.media as HeaderMedia | null;
  const paced = sleep(SHORTEST_SEND_MS);
  const outcome = await actOn(db, id, phone, await provider.send({ phone, template, values, media }));
  await paced;
  return outcome;
}

export const whatsappChannel: Channel = {
  send,
  whenUncertain: "unknown",
  concurrency: CONCURRENCY,
  maxAttempts: 8,
  // The rows are the broadcast's history.
  keepDays: 36_500,
};
