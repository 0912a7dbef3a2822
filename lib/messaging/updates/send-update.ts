import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { outbox } from "@/db/schema/outbox";
import { customerUpdates, updateTemplates } from "@/db/schema/updates";
import { MOST_ATTEMPTS, outcomeOfFailure, reportedFailure } from "@/lib/messaging/broadcasts/failures";
import { requireProvider } from "@/lib/messaging/broadcasts/templates";
import { hasArrived, sendPaced } from "@/lib/messaging/broadcasts/whatsapp-channel";
import type { Failure } from "@/lib/messaging/whatsapp/provider";
import type { Message, SendOutcome } from "@/lib/platform/outbox/channel";
import { overturn } from "@/lib/platform/outbox/leases";
import { prepareUpdate } from "./prepare";

async function noteFault(db: Db, { id }: Message, fault: string | null): Promise<void> {
  const kind = db
    .select({ kind: customerUpdates.kind })
    .from(customerUpdates)
    .where(eq(customerUpdates.messageId, id));
  await db
    .update(updateTemplates)
    .set({ fault })
    .where(
      and(inArray(updateTemplates.kind, kind), sql`${updateTemplates.fault} is distinct from ${fault}::text`),
    );
}

/** For a fault of the account that names no message. */
export async function noteMetaFault(db: Db, fault: string): Promise<void> {
  await db
    .update(updateTemplates)
    .set({ fault })
    .where(and(eq(updateTemplates.provider, "meta"), updateTemplates.active));
}

/** A fault pauses nothing: the next update tries afresh, so sending resumes as soon as the cause is gone. */
async function actOnFailure(db: Db, message: Message, failure: Failure): Promise<SendOutcome> {
  if (failure.kind === "fault") await noteFault(db, message, failure.reason);
  return outcomeOfFailure(db, message, failure);
}

export async function sendUpdate(db: Db, message: Message): Promise<SendOutcome> {
  const { id, receipt } = message;
  if (receipt && (await hasArrived(db, receipt))) return { state: "sent", receipt };
  const prepared = await prepareUpdate(db, id);
  if ("state" in prepared) return prepared;
  const outcome = await sendPaced(requireProvider(), prepared, (failure) =>
    actOnFailure(db, { ...message, recipient: prepared.phone }, failure),
  );
  if (outcome.state === "sent") await noteFault(db, message, null);
  return outcome;
}

/** Acts, once, on an update's failure that came by webhook. */
export async function actOnFailedUpdate(db: Db, receipt: string): Promise<void> {
  const seen = await reportedFailure(db, receipt);
  if (!seen?.message.ahead) return;
  await db.transaction(async (tx) => {
    await tx.select({ id: outbox.id }).from(outbox).where(eq(outbox.id, seen.message.id)).for("update");
    const still = await reportedFailure(tx, receipt);
    if (still)
      await overturn(tx, MOST_ATTEMPTS, still.message, await actOnFailure(tx, still.message, still.failure));
  });
}
