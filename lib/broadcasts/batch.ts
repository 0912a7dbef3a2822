import { sql } from "drizzle-orm";
import { whatsappStatuses } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import { Refusal } from "@/lib/access/refusal";
import type { Values } from "@/lib/whatsapp/template";
import type { RecipientOutcome } from "./broadcast";

export type Payload = { broadcastId: number; values: Values };

export function batchOf(broadcastId: number): string {
  return `broadcast:${broadcastId}`;
}

/** For a select from the outbox with its status joined. */
export const outcomeColumn = sql<RecipientOutcome>`case ${outbox.state}
  when 'sending' then 'waiting'
  when 'sent' then coalesce(nullif(${whatsappStatuses.status}, 'sent'), 'accepted')
  else ${outbox.state} end`;

export function broadcastNotFound(): Refusal {
  return new Refusal("notFound", "Broadcast not found");
}
