import { and, desc, eq, inArray, isNotNull, ne, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { whatsappStatuses } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import { customerUpdates } from "@/db/schema/updates";
import { skipReasons } from "@/lib/messaging/broadcasts/audience";
import { outcomeColumn, statusOfMessage } from "@/lib/messaging/broadcasts/batch";
import { whyUnfit } from "@/lib/messaging/broadcasts/plan";
import type { TemplateMessage } from "@/lib/messaging/whatsapp/provider";
import { readCallStandings, readContractStanding, type Standing } from "./read-facts";
import { isMarketing, readAddress, setUpsOn } from "./read-set-up";
import { LATE_STEP_HOURS, STALE_HOURS } from "./timing";
import { valuesOf, wordsOf } from "./words";

type Stored = typeof customerUpdates.$inferSelect;
type Dropped = { state: "cancelled" | "skipped"; reason: string; phone?: string };
type Composed = TemplateMessage & { news: string; words: string };

const HAS_LEFT = sql<boolean>`(${outbox.state} = 'sending' or ${outcomeColumn} in ('accepted', 'delivered', 'read', 'unknown'))`;

const cancelled = (reason: string): Dropped => ({ state: "cancelled", reason });

async function standingOf(db: Db, { kind, callId, contractId }: Stored): Promise<Standing | undefined> {
  if (kind === "contractEnding") return readContractStanding(db, contractId ?? 0);
  return (await readCallStandings(db, [callId ?? 0]))[0]?.of(kind);
}

/** A phone's step keeps, in the history of the same transaction, the time at which it really happened. */
async function whyOld(db: Db, { messageId }: Stored): Promise<string | undefined> {
  const [age] = await queryRows<{ stale: boolean; late: boolean | null }>(
    db,
    sql`select caused_at < now() - make_interval(hours => ${STALE_HOURS}) as stale, (
        select (h.changes #>> '{visit,at}')::timestamptz < h.at - make_interval(hours => ${LATE_STEP_HOURS})
        from call_history h
        where h.call_id = u.call_id and h.at = u.caused_at and h.changes #>> '{visit,at}' is not null
        order by h.id desc limit 1
      ) as late
      from customer_updates u where message_id = ${messageId} and call_id is not null`,
  );
  if (age?.late) return "The engineer's step arrived hours late";
  return age?.stale ? "It had waited too long" : undefined;
}

/** Whether this number's last message of the kind said the same, or the visit is back where it was. */
async function isKnown(db: Db, update: Stored, { phone, news }: Standing, words: string): Promise<boolean> {
  if (update.callId === null) return false;
  const [told] = await db
    .select({ news: customerUpdates.news, words: customerUpdates.words })
    .from(customerUpdates)
    .innerJoin(outbox, eq(outbox.id, customerUpdates.messageId))
    .leftJoin(whatsappStatuses, statusOfMessage)
    .where(
      and(
        eq(customerUpdates.callId, update.callId),
        // A visit that was called off is news again, even on the same day.
        inArray(customerUpdates.kind, update.kind === "visit" ? ["visit", "visitOff"] : [update.kind]),
        ne(outbox.id, update.messageId),
        eq(outbox.recipient, phone),
        isNotNull(customerUpdates.news),
        HAS_LEFT,
      ),
    )
    .orderBy(sql`${outbox.finishedAt} desc nulls first`, desc(outbox.id))
    .limit(1);
  if (!told) return news === update.formerNews;
  // News is an event and then a detail, a slot or a bill, which matters only to a template that shows it.
  const sameEvent = told.news?.split(" ")[0] === news?.split(" ")[0];
  return told.news === news || (sameEvent && told.words === words);
}

/** Whether another update of the call has left or is about to, which tells the customer that we have it. */
async function isOvertaken(db: Db, { callId }: Stored, phone: string): Promise<boolean> {
  const others = await db
    .select({ update: customerUpdates, recipient: outbox.recipient, isOut: HAS_LEFT, state: outbox.state })
    .from(customerUpdates)
    .innerJoin(outbox, eq(outbox.id, customerUpdates.messageId))
    .leftJoin(whatsappStatuses, statusOfMessage)
    .where(and(eq(customerUpdates.callId, callId ?? 0), ne(customerUpdates.kind, "received")));
  for (const { update, recipient, isOut, state } of others) {
    if (isOut && update.news !== null && recipient === phone) return true;
    if ((state === "waiting" || state === "sending") && !("state" in (await compose(db, update))))
      return true;
  }
  return false;
}

async function compose(db: Db, update: Stored): Promise<Composed | Dropped> {
  const setUp = (await setUpsOn(db)).find(({ kind }) => kind === update.kind);
  if (!setUp) return cancelled("This update was turned off");
  const standing = await standingOf(db, update);
  if (!standing?.news) return cancelled("It was no longer true");
  const old = await whyOld(db, update);
  if (old) return cancelled(old);

  const { phone, news, facts } = standing;
  const { template } = setUp;
  const values = valuesOf(setUp, facts, (await readAddress(db)) ?? "");
  const words = wordsOf(template, values);
  if (await isKnown(db, update, standing, words)) return cancelled("Nothing had changed for the customer");

  const refusals = await skipReasons(db, [phone], await isMarketing(db, setUp));
  const reason = refusals.get(phone) ?? whyUnfit(template, values);
  if (reason) return { state: "skipped", reason, phone };
  if (update.kind === "received" && (await isOvertaken(db, update, phone)))
    return cancelled("A later update took its place");
  return { phone, news, words, template, values, media: null };
}

/** Works out a message from its call or contract as that stands now, or says why it is not to go. */
export function prepareUpdate(db: Db, messageId: number): Promise<TemplateMessage | Dropped> {
  return db.transaction(async (tx) => {
    const own = eq(customerUpdates.messageId, messageId);
    const [update] = await tx.select().from(customerUpdates).where(own);
    if (!update) return cancelled("The call was erased");
    // Two messages of one call take turns, so that the second sees what the first says.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`callbook.update.${update.callId}`}))`);
    if (update.news) await tx.update(customerUpdates).set({ news: null, words: null }).where(own);
    const composed = await compose(tx, update);
    if (composed.phone)
      await tx.update(outbox).set({ recipient: composed.phone }).where(eq(outbox.id, messageId));
    if ("state" in composed) return { state: composed.state, reason: composed.reason };
    const { news, words, ...message } = composed;
    await tx.update(customerUpdates).set({ news, words }).where(own);
    return message;
  });
}
