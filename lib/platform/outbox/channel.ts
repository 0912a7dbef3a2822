import type { Db } from "@/db/connection";
import type { outbox } from "@/db/schema/outbox";

export type Message = typeof outbox.$inferSelect;
export type ChannelName = Message["channel"];

export type SendOutcome =
  | { state: "sent"; receipt?: string }
  /** `afterSeconds` is the provider's own demand. The backoff applies when it is longer. */
  | { state: "retry"; reason: string; afterSeconds?: number }
  /** `afterSeconds` is how long the provider forbids another try. */
  | { state: "failed"; reason: string; afterSeconds?: number }
  | { state: "unknown" | "held" | "skipped" | "cancelled"; reason: string };

export type Channel = {
  /** Runs outside any transaction, and must give up well within `LEASE_SECONDS`. */
  send: (db: Db, message: Message) => Promise<SendOutcome>;
  /** Runs once a receipt is stored, for what the provider reported about it meanwhile. */
  afterReceipt?: (db: Db, receipt: string) => Promise<void>;
  /** While this holds, the messages that go ahead wait instead. */
  isQuiet?: () => boolean;
  /** What becomes of a message that may have left: its lease ran out, or `send` threw. */
  whenUncertain: "retry" | "unknown";
  /** About how many messages may be under way at once, over all servers. */
  concurrency: number;
  maxAttempts: number;
  /** How long finished rows are kept. */
  keepDays: number;
};
