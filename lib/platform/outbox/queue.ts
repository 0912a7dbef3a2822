import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { outbox } from "@/db/schema/outbox";
import type { ChannelName, Message } from "./channel";

type NewMessage = Pick<Message, "channel" | "batch" | "recipient" | "payload"> &
  Partial<Pick<Message, "state" | "reason" | "finishedAt">>;

// A statement takes a limited number of parameters.
const ROWS_PER_INSERT = 2000;

/** Call it inside the transaction of the change that the messages announce. */
export async function enqueue(db: Db, messages: NewMessage[]): Promise<void> {
  for (let start = 0; start < messages.length; start += ROWS_PER_INSERT) {
    await db.insert(outbox).values(messages.slice(start, start + ROWS_PER_INSERT));
  }
}

const MOVES = {
  hold: { from: ["waiting"], to: "held" },
  release: { from: ["held"], to: "waiting" },
  cancel: { from: ["waiting", "held"], to: "cancelled" },
} as const;

/** Returns how many rows moved. Those under way or finished stay as they are. */
export async function moveBatch(db: Db, batch: string, move: keyof typeof MOVES): Promise<number> {
  const { from, to } = MOVES[move];
  const moved = await db
    .update(outbox)
    .set({ state: to, finishedAt: to === "cancelled" ? sql`now()` : null })
    .where(and(eq(outbox.batch, batch), inArray(outbox.state, from)))
    .returning({ id: outbox.id });
  return moved.length;
}

/** Makes everything that waits on a channel wait longer, for up to an hour, when its provider is overloaded. */
export async function postponeChannel(db: Db, name: ChannelName, seconds: number): Promise<void> {
  const until = sql`now() + make_interval(secs => ${Math.min(seconds, 3600)})`;
  // Rows that another worker has locked are left, so that two of these cannot deadlock.
  const sooner = db
    .select({ id: outbox.id })
    .from(outbox)
    .where(and(eq(outbox.channel, name), eq(outbox.state, "waiting"), sql`${outbox.dueAt} < ${until}`))
    .for("update", { skipLocked: true });
  await db.update(outbox).set({ dueAt: until }).where(inArray(outbox.id, sooner));
}
