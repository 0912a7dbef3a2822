import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { broadcasts, whatsappStatuses } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import { setOffersStopped } from "@/lib/directory/customers/consent";
import { failureOfCode } from "@/lib/messaging/whatsapp/meta-errors";
import type { Failure } from "@/lib/messaging/whatsapp/provider";
import type { Message, SendOutcome } from "@/lib/platform/outbox/channel";
import { overturn } from "@/lib/platform/outbox/leases";
import { moveBatch, postponeChannel } from "@/lib/platform/outbox/queue";
import { batchOf, lockBroadcast, type Payload, statusOfMessage } from "./batch";

export const MOST_ATTEMPTS = 8;
const COOL_OFF_SECONDS = 5;
/** An unknown message is never sent again, so an outage must not use up the whole list. */
const UNKNOWN_BEFORE_PAUSE = 5;

/** Returns what becomes of the message that met the fault. */
export function pause(db: Db, id: number, reason: string): Promise<SendOutcome> {
  return db.transaction(async (tx) => {
    if ((await lockBroadcast(tx, id)).cancelledAt) return { state: "failed", reason };
    await tx.update(broadcasts).set({ pauseReason: reason }).where(eq(broadcasts.id, id));
    await moveBatch(tx, batchOf(id), "hold");
    return { state: "held", reason };
  });
}

/** For a fault of the account that names no message. */
export async function pauseMetaBroadcasts(db: Db, reason: string): Promise<void> {
  const waiting = db
    .select({ id: sql`(${outbox.payload} ->> 'broadcastId')::integer` })
    .from(outbox)
    .where(and(eq(outbox.channel, "whatsapp"), eq(outbox.state, "waiting")));
  const sending = await db
    .select({ id: broadcasts.id })
    .from(broadcasts)
    .where(
      and(eq(broadcasts.provider, "meta"), isNull(broadcasts.cancelledAt), inArray(broadcasts.id, waiting)),
    );
  for (const { id } of sending) await pause(db, id, reason);
}

function countRecentUnknown(db: Db, id: number): Promise<number> {
  const recent = sql`${outbox.finishedAt} > now() - interval '2 minutes'`;
  return db.$count(outbox, and(eq(outbox.batch, batchOf(id)), eq(outbox.state, "unknown"), recent));
}

/** The same whether the provider said it in its reply or later. */
export async function outcomeOfFailure(db: Db, message: Message, failure: Failure): Promise<SendOutcome> {
  const { reason } = failure;
  switch (failure.kind) {
    case "later":
      if (failure.everyone) await postponeChannel(db, "whatsapp", failure.afterSeconds ?? COOL_OFF_SECONDS);
      return { state: "retry", reason, afterSeconds: failure.afterSeconds };
    case "refused":
      return { state: "failed", reason, afterSeconds: failure.afterSeconds };
    case "stoppedOffers":
      await setOffersStopped(db, message.recipient, true, message.finishedAt ?? new Date());
      return { state: "skipped", reason };
    case "fault":
      return { state: "failed", reason };
    case "uncertain":
      return { state: "unknown", reason };
  }
}

/** Also pauses the message's broadcast, where the rest would fare no better. */
export async function actOnFailure(db: Db, message: Message, failure: Failure): Promise<SendOutcome> {
  const { broadcastId: id } = message.payload as Payload;
  if (failure.kind === "fault") return pause(db, id, failure.reason);
  if (failure.kind === "uncertain" && (await countRecentUnknown(db, id)) >= UNKNOWN_BEFORE_PAUSE) {
    await pause(db, id, "The provider keeps failing to confirm messages");
  }
  return outcomeOfFailure(db, message, failure);
}

export async function reportedFailure(
  db: Db,
  receipt: string,
): Promise<{ message: Message; failure: Failure } | undefined> {
  const [found] = await db
    .select({ message: outbox, code: whatsappStatuses.errorCode, reason: whatsappStatuses.reason })
    .from(outbox)
    .innerJoin(whatsappStatuses, statusOfMessage)
    .where(and(eq(outbox.receipt, receipt), eq(outbox.state, "sent"), eq(whatsappStatuses.status, "failed")));
  const failure = found?.code ? failureOfCode(found.code, found.reason ?? "") : undefined;
  // A plain refusal needs nothing done: its status shows it as failed, and can still turn to delivered.
  if (!found || !failure || (failure.kind === "refused" && !failure.afterSeconds)) return undefined;
  return { message: found.message, failure };
}

/** Acts, once, on a failure that came by webhook. It needs both the status and the receipt, in either order. */
export async function actOnReportedFailure(db: Db, receipt: string): Promise<void> {
  const seen = await reportedFailure(db, receipt);
  if (!seen || seen.message.ahead) return;
  await db.transaction(async (tx) => {
    await lockBroadcast(tx, (seen.message.payload as Payload).broadcastId);
    const still = await reportedFailure(tx, receipt);
    if (still)
      await overturn(tx, MOST_ATTEMPTS, still.message, await actOnFailure(tx, still.message, still.failure));
  });
}
