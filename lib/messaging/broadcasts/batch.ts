import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { broadcasts, whatsappStatuses } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import type { Values } from "@/lib/messaging/whatsapp/template";
import { Refusal } from "@/lib/platform/access/refusal";
import type { RecipientOutcome } from "./broadcast";

export type Payload = { broadcastId: number; values: Values };

export function batchOf(broadcastId: number): string {
  return `broadcast:${broadcastId}`;
}

export const statusOfMessage = eq(whatsappStatuses.receipt, outbox.receipt);

/** For a select from the outbox with its status joined. */
export const outcomeColumn = sql<RecipientOutcome>`case ${outbox.state}
  when 'sending' then 'waiting'
  when 'sent' then coalesce(nullif(${whatsappStatuses.status}, 'sent'), 'accepted')
  else ${outbox.state} end`;

export function broadcastNotFound(): Refusal {
  return new Refusal("notFound", "Broadcast not found");
}

export type StoredBroadcast = typeof broadcasts.$inferSelect;

/** Whoever moves a broadcast's messages takes this first. */
export async function lockBroadcast(tx: Db, id: number): Promise<StoredBroadcast> {
  const [found] = await tx.select().from(broadcasts).where(eq(broadcasts.id, id)).for("update");
  if (!found) throw broadcastNotFound();
  return found;
}
