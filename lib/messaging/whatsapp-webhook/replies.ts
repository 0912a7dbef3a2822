import { desc, eq, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { whatsappStatuses } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import { optOutByReply, setOffersStopped } from "@/lib/directory/customers/consent";
import { statusOfMessage } from "@/lib/messaging/broadcasts/batch";
import type { Events } from "./notification";

// Only a reply that says nothing else counts: "the fan does not stop" is about a fan.
const FILLER =
  /^(please|pls|plz|kindly|sir|now|thanks|all|it|this|these|the|your|me|sending|messaging|messages?|msgs?)$/;
const STOP = /^(stop|unsubscribe)$/;
const STOP_OFFERS = /^stop (promotions?|offers?|ads)$/;

function gistOf(reply: string): string {
  const words = reply.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...new Set(words.filter((word) => !FILLER.test(word)))].join(" ");
}

type Sender = { number?: string; userId?: string; answering?: string };

/** The ten digits of an Indian number as Meta writes it. */
export function localNumber(number = ""): string | undefined {
  return /^\+?91(\d{10})$/.exec(number)?.[1];
}

async function recipientWhere(db: Db, condition: SQL): Promise<string | undefined> {
  const [found] = await db
    .select({ phone: outbox.recipient })
    .from(outbox)
    .leftJoin(whatsappStatuses, statusOfMessage)
    .where(condition)
    .orderBy(desc(outbox.id))
    .limit(1);
  return found?.phone;
}

/** Someone with a username may come without a number, and is then known by what we sent them. */
async function phoneOf(
  db: Db,
  { contacts }: Events,
  { number, userId, answering }: Sender,
): Promise<string | undefined> {
  const given = number || contacts.find((contact) => userId && contact.user_id === userId)?.wa_id;
  if (given) return localNumber(given);
  const answered = answering && (await recipientWhere(db, eq(outbox.receipt, answering)));
  return answered || (userId && recipientWhere(db, eq(whatsappStatuses.userId, userId)));
}

/** Records what people have said about being messaged. */
export async function recordReplies(db: Db, events: Events): Promise<void> {
  for (const { from, from_user_id, context, text, button, timestamp } of events.messages) {
    const said = gistOf(text?.body ?? button?.text ?? "");
    if (!STOP.test(said) && !STOP_OFFERS.test(said)) continue;
    const phone = await phoneOf(db, events, { number: from, userId: from_user_id, answering: context?.id });
    if (!phone) continue;
    if (STOP.test(said)) await optOutByReply(db, phone, timestamp);
    else await setOffersStopped(db, phone, true, timestamp);
  }
  for (const { wa_id, user_id, value, timestamp } of events.user_preferences) {
    const phone = await phoneOf(db, events, { number: wa_id, userId: user_id });
    if (phone) await setOffersStopped(db, phone, value === "stop", timestamp);
  }
}
