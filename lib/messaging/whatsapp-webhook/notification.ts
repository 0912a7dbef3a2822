import { z } from "zod";
import { whatsappStatuses } from "@/db/schema/broadcasts";
import { metaError } from "@/lib/messaging/whatsapp/meta-errors";
import { Refusal } from "@/lib/platform/access/refusal";

/** Keeps the items that fit, so that a kind of event that we do not know costs none of the others. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .default([])
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));
}

const optionalText = z.string().optional().catch(undefined);

/** Seconds since 1970, as text or as a number. */
const timestamp = z.coerce
  .number()
  .positive()
  .max(2 ** 32)
  .transform((seconds) => new Date(seconds * 1000))
  .catch(() => new Date());

const status = z.object({
  id: z.string(),
  status: z.enum(whatsappStatuses.status.enumValues),
  timestamp,
  recipient_id: optionalText,
  recipient_user_id: optionalText,
  errors: listOf(metaError),
});

const reply = z.object({
  from: optionalText,
  from_user_id: optionalText,
  timestamp,
  /** The message that it answers. */
  context: z.object({ id: optionalText }).optional(),
  text: z.object({ body: z.string() }).optional(),
  button: z.object({ text: z.string() }).optional(),
});

const contact = z.object({ wa_id: optionalText, user_id: optionalText });

const preference = contact.extend({
  category: z.literal("marketing_messages"),
  value: z.enum(["stop", "resume"]),
  timestamp,
});

const events = z.object({
  metadata: z.object({ phone_number_id: optionalText }).optional(),
  contacts: listOf(contact),
  statuses: listOf(status),
  messages: listOf(reply),
  user_preferences: listOf(preference),
  /** Those of the account, which belong to no one message. */
  errors: listOf(metaError),
});

const notification = z.object({ entry: listOf(z.object({ changes: listOf(z.object({ value: events })) })) });

export type Events = z.output<typeof events>;

export function readNotification(body: Uint8Array): Events[] {
  try {
    const { entry } = notification.parse(JSON.parse(new TextDecoder().decode(body)));
    return entry.flatMap(({ changes }) => changes.map(({ value }) => value));
  } catch {
    throw new Refusal("invalid", "The body is not a WhatsApp notification");
  }
}
