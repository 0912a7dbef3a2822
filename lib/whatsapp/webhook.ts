import { createHmac } from "node:crypto";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { whatsappStatuses } from "@/db/schema/broadcasts";
import { rawInput } from "@/lib/access/inputs";
import { procedure, query, transactAs } from "@/lib/access/operation";
import { Refusal } from "@/lib/access/refusal";
import { optOutByReply } from "@/lib/customers/consent";
import { sameSecret } from "@/lib/settings/secrets";
import { settings } from "@/lib/settings/settings";
import { META_ERRORS } from "./meta-errors";
import { quote } from "./request";

const STOP = /^\s*(stop( all| promotions?)?|unsubscribe)[\s.!]*$/i;

/** Keeps the items that fit, so that a kind of event that we do not know costs none of the others. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .default([])
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));
}

const status = z.object({
  id: z.string(),
  status: z.enum(whatsappStatuses.status.enumValues),
  recipient_id: z.string().optional(),
  errors: listOf(z.object({ code: z.number(), title: z.string().optional() })),
});

const reply = z.object({
  from: z.string(),
  text: z.object({ body: z.string() }).optional(),
  button: z.object({ text: z.string() }).optional(),
});

const change = z.object({ value: z.object({ statuses: listOf(status), messages: listOf(reply) }) });
const notification = z.object({ entry: listOf(z.object({ changes: listOf(change) })) });

async function optOut(db: Db, sender = ""): Promise<void> {
  if (/^91\d{10}$/.test(sender)) await optOutByReply(db, sender.slice(2));
}

async function recordStatus(db: Db, report: z.output<typeof status>): Promise<void> {
  const [error] = report.errors;
  const known = error && META_ERRORS[error.code];
  const reason =
    report.status === "failed" ? (known?.reason ?? quote(error?.title ?? "Not delivered")) : null;
  // Statuses repeat and arrive out of order, so one only ever moves forwards.
  const order = sql`array['sent', 'failed', 'delivered', 'read']`;
  const recorded = await db
    .insert(whatsappStatuses)
    .values({ receipt: report.id, status: report.status, reason })
    .onConflictDoUpdate({
      target: whatsappStatuses.receipt,
      set: { status: report.status, reason },
      setWhere: sql`array_position(${order}, excluded.status) > array_position(${order}, ${whatsappStatuses.status})`,
    })
    .returning();
  if (recorded.length > 0 && known?.kind === "optedOut") await optOut(db, report.recipient_id);
}

function readNotification(body: Uint8Array): z.output<typeof notification> {
  try {
    return notification.parse(JSON.parse(new TextDecoder().decode(body)));
  } catch {
    throw new Refusal("invalid", "The body is not a WhatsApp notification");
  }
}

/** Meta has no account here: the signature is its proof. */
export const receiveWebhook = procedure({
  roles: ["guest"],
  input: z.object({ body: z.instanceof(Uint8Array), signature: rawInput() }),
  async run({ db, actor, input: { body, signature } }): Promise<void> {
    const secret = settings().META_APP_SECRET;
    if (
      !secret ||
      !sameSecret(signature, `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`)
    ) {
      throw new Refusal("unauthenticated", "The signature does not match META_APP_SECRET");
    }
    const changes = readNotification(body).entry.flatMap((entry) => entry.changes);
    await transactAs(db, actor, async (tx) => {
      for (const { value } of changes) {
        for (const report of value.statuses) await recordStatus(tx, report);
        for (const { from, text, button } of value.messages) {
          if (STOP.test(text?.body ?? button?.text ?? "")) await optOut(tx, from);
        }
      }
    });
  },
});

/** Returns the challenge that Meta wants echoed before it uses the webhook. */
export const confirmWebhook = query({
  roles: ["guest"],
  input: z.object({ mode: rawInput(), token: rawInput(), challenge: rawInput() }),
  async run({ input: { mode, token, challenge } }): Promise<string> {
    const expected = settings().META_VERIFY_TOKEN;
    if (mode === "subscribe" && expected && sameSecret(token, expected)) return challenge;
    throw new Refusal("forbidden", "The verify token does not match META_VERIFY_TOKEN");
  },
});
