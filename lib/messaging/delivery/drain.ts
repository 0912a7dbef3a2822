import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { outbox } from "@/db/schema/outbox";
import { HOLD_SECONDS } from "@/lib/messaging/updates/timing";
import { procedure, query } from "@/lib/platform/access/operation";
import { describeFailure } from "@/lib/platform/access/problem";
import { log } from "@/lib/platform/log/log";
import type { Channel, ChannelName, SendOutcome } from "@/lib/platform/outbox/channel";
import {
  abandonedMessages,
  countDue,
  hasWorkDue,
  lease,
  secondsHeld,
  settle,
} from "@/lib/platform/outbox/leases";
import { CHANNELS } from "./channels";

const channels = Object.entries(CHANNELS) as [ChannelName, Channel][];

function uncertain(channel: Channel): SendOutcome {
  return { state: channel.whenUncertain, reason: "Sending was interrupted" };
}

/** Sends until nothing is due or `stop` fires, and returns the number of attempts. With nothing due it only reads. */
export async function drainChannel(
  db: Db,
  name: ChannelName,
  channel: Channel,
  stop?: AbortSignal,
): Promise<number> {
  for (const message of await abandonedMessages(db, name))
    await settle(db, channel, message, uncertain(channel));

  let attempts = 0;
  async function work(): Promise<void> {
    while (!stop?.aborted) {
      const message = await lease(db, name, channel);
      if (!message) return;
      attempts += 1;
      const outcome = await channel.send(db, message).catch((error) => {
        describeFailure(error);
        return uncertain(channel);
      });
      // The reason stays in the outbox: a provider's words may quote the recipient.
      if (outcome.state !== "sent")
        log("warn", "outbox.failed", { channel: name, messageId: message.id, state: outcome.state });
      await settle(db, channel, message, outcome);
      if (outcome.state === "sent" && outcome.receipt) await channel.afterReceipt?.(db, outcome.receipt);
    }
  }
  await Promise.all(Array.from({ length: await countDue(db, name, channel) }, work));
  return attempts;
}

/** Each channel has workers of its own, so a long queue on one never holds up another. */
export const drainOutbox = procedure({
  roles: ["system"],
  input: z.object({ stop: z.instanceof(AbortSignal).optional() }),
  async run({ db, input: { stop } }): Promise<number> {
    if (
      !(await hasWorkDue(
        db,
        channels.map(([name]) => name),
      ))
    )
      return 0;
    const attempts = await Promise.all(
      channels.map(([name, channel]) => drainChannel(db, name, channel, stop)),
    );
    return attempts.reduce((sum, count) => sum + count, 0);
  },
});

/** How many seconds until the updates that are held for a correction may leave. */
export const measureHold = query({
  roles: ["system"],
  input: z.object({}),
  run: ({ db }): Promise<number> => secondsHeld(db, HOLD_SECONDS),
});

export const pruneOutbox = procedure({
  roles: ["system"],
  input: z.object({}),
  async run({ db }): Promise<void> {
    for (const [name, { keepDays }] of channels) {
      const old = sql`${outbox.finishedAt} < now() - make_interval(days => ${keepDays})`;
      await db.delete(outbox).where(sql`${outbox.channel} = ${name} and ${old}`);
    }
  },
});
