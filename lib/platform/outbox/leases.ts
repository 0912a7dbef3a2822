import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { type Db, queryRows } from "@/db/connection";
import { outbox } from "@/db/schema/outbox";
import type { Channel, ChannelName, Message, SendOutcome } from "./channel";

const LEASE_SECONDS = 60;
const FIRST_RETRY_SECONDS = 5;
const LONGEST_BACKOFF_SECONDS = 3600;
const LONGEST_WAIT_SECONDS = 86_400;

// Every time here is the database's, so servers need not agree on the clock.
function inSeconds(seconds: number): SQL {
  return sql`now() + make_interval(secs => ${seconds})`;
}

/** Waiting messages whose time has come, and those whose lease has run out. */
function due(name: ChannelName, state: "waiting" | "sending"): SQL {
  return sql`${outbox.channel} = ${name} and ${outbox.state} = ${state} and ${outbox.dueAt} <= now()`;
}

function mayGo(name: ChannelName, channel: Channel): SQL {
  return sql`${due(name, "waiting")} and ${channel.isQuiet?.() ? sql`not ahead` : sql`true`}`;
}

/** One look for all channels, since nearly every run finds nothing. */
export async function hasWorkDue(db: Db, names: ChannelName[]): Promise<boolean> {
  const anyDue = sql`select from outbox where channel in ${names} and state in ('waiting', 'sending') and due_at <= now()`;
  return (await queryRows(db, sql`select 1 as found where exists (${anyDue})`)).length > 0;
}

/** Up to as many as may be under way at once. */
export async function countDue(db: Db, name: ChannelName, channel: Channel): Promise<number> {
  const found = db.select({ id: outbox.id }).from(outbox).where(mayGo(name, channel));
  return (await found.limit(channel.concurrency)).length;
}

/** The seconds until the last of the messages that go ahead, among those due within `most`. */
export async function secondsHeld(db: Db, most: number): Promise<number> {
  const [held] = await db
    .select({ seconds: sql`coalesce(extract(epoch from max(${outbox.dueAt}) - now()), 0)`.mapWith(Number) })
    .from(outbox)
    .where(sql`ahead and state = 'waiting' and ${outbox.dueAt} between now() and ${inSeconds(most)}`);
  return held?.seconds ?? 0;
}

export function abandonedMessages(db: Db, name: ChannelName): Promise<Message[]> {
  return db.select().from(outbox).where(due(name, "sending"));
}

/** Takes the next message. The lease is committed before this returns, so no one else sends it. */
export async function lease(db: Db, name: ChannelName, channel: Channel): Promise<Message | undefined> {
  const underWay = sql`(select count(*) from outbox where channel = ${name} and state = 'sending')`;
  const first = (among: SQL): SQL =>
    sql`${db
      .select({ id: outbox.id })
      .from(outbox)
      .where(and(mayGo(name, channel), among, sql`${underWay} < ${channel.concurrency}`))
      .orderBy(outbox.dueAt, outbox.id)
      .limit(1)
      .for("update", { skipLocked: true })}`;
  // Two looks, each by an index, since one order over both would sort a whole broadcast for every message.
  const next = sql`coalesce(${first(sql`ahead and state = 'waiting'`)}, ${first(sql`true`)})`;
  const [message] = await db
    .update(outbox)
    .set({ state: "sending", attempts: sql`${outbox.attempts} + 1`, dueAt: inSeconds(LEASE_SECONDS) })
    .where(sql`${outbox.id} = ${next}`)
    .returning();
  return message;
}

function retryDelay(attempts: number, demanded = 0): number {
  const backoff = Math.min(FIRST_RETRY_SECONDS * 2 ** (attempts - 1), LONGEST_BACKOFF_SECONDS);
  return Math.min(Math.max(backoff, demanded), LONGEST_WAIT_SECONDS);
}

function changesFor(
  maxAttempts: number,
  { attempts }: Message,
  outcome: SendOutcome,
): PgUpdateSetSource<typeof outbox> {
  const finished = { finishedAt: sql`now()`, dueAt: sql`now()` };
  if (outcome.state === "sent") return { ...outcome, ...finished, reason: null };
  const { reason } = outcome;
  switch (outcome.state) {
    case "held":
      return { ...outcome, dueAt: sql`now()`, finishedAt: null };
    case "failed":
      return { ...finished, state: "failed", reason, dueAt: inSeconds(outcome.afterSeconds ?? 0) };
    case "retry":
      if (attempts >= maxAttempts) return { ...finished, state: "failed", reason };
      return {
        state: "waiting",
        reason,
        dueAt: inSeconds(retryDelay(attempts, outcome.afterSeconds)),
        finishedAt: null,
      };
    default:
      return { ...outcome, ...finished };
  }
}

/** Replaces the outcome of a message that the provider took and then reported as not sent. */
export async function overturn(
  db: Db,
  maxAttempts: number,
  message: Message,
  outcome: SendOutcome,
): Promise<void> {
  await db
    .update(outbox)
    .set(changesFor(maxAttempts, message, outcome))
    .where(eq(outbox.id, message.id));
}

/** Records an attempt, unless a later one has taken the message over. */
export async function settle(
  db: Db,
  channel: Channel,
  message: Message,
  outcome: SendOutcome,
): Promise<void> {
  // A success that is reported after the lease ran out still beats the guess that was made meanwhile.
  const from: Message["state"][] = outcome.state === "sent" ? ["sending", "waiting", "unknown"] : ["sending"];
  await db
    .update(outbox)
    .set(changesFor(channel.maxAttempts, message, outcome))
    .where(
      and(eq(outbox.id, message.id), eq(outbox.attempts, message.attempts), inArray(outbox.state, from)),
    );
}
