import { isDeepStrictEqual } from "node:util";
import { and, eq, gt, inArray, isNull, or, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { broadcasts, whatsappStatuses } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import type { Values } from "@/lib/messaging/whatsapp/template";
import { outcomeColumn, type Payload, statusOfMessage } from "./batch";

export const REPEAT = "Already has this message, or it is waiting in History";

/** Under a day, so that a daily reminder can go a little earlier than yesterday's. */
const REPEAT_HOURS = 20;

/** Whoever queues this content takes turns, until the transaction ends. */
export async function lockContent(tx: Db, fingerprint: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${fingerprint}))`);
}

/**
 * The numbers whose message is queued, or may have reached them lately, each with the broadcast that has it.
 * For messages that were first submitted earlier, `submittedAt` makes it look back to then.
 */
export async function findRepeats(
  db: Db,
  fingerprint: string,
  messages: { phone: string; values: Values }[],
  submittedAt?: Date,
): Promise<Map<string, number>> {
  const valuesOf = new Map(messages.map(({ phone, values }) => [phone, values]));
  const since = sql`coalesce(${submittedAt?.toISOString() ?? null}::timestamptz, now()) - make_interval(hours => ${REPEAT_HOURS})`;
  // The numbers are matched below: just after a large broadcast the planner's statistics would make that join quadratic.
  const others = await db
    .select({ phone: outbox.recipient, payload: outbox.payload })
    .from(broadcasts)
    .innerJoin(outbox, eq(outbox.batch, sql`'broadcast:' || ${broadcasts.id}`))
    .leftJoin(whatsappStatuses, statusOfMessage)
    .where(
      and(
        eq(broadcasts.fingerprint, fingerprint),
        or(
          eq(outbox.state, "sending"),
          and(inArray(outbox.state, ["waiting", "held"]), isNull(broadcasts.cancelledAt)),
          and(
            sql`${outcomeColumn} in ('accepted', 'delivered', 'read', 'unknown')`,
            gt(outbox.finishedAt, since),
          ),
        ),
      ),
    );
  const repeats = new Map<string, number>();
  for (const { phone, payload } of others) {
    const { broadcastId, values } = payload as Payload;
    if (isDeepStrictEqual(values, valuesOf.get(phone))) repeats.set(phone, broadcastId);
  }
  return repeats;
}
