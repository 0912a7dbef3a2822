import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import postgres, { type Sql, type TransactionSql } from "postgres";
import { errorCode } from "./errors";
import type { LaneLimits } from "./lanes";

/** A lock that was not granted in time, and a deadlock. */
const WORTH_ANOTHER_TRY = ["55P03", "40P01"];

// Next loads this module once per bundle, and the pools belong to just one of the copies.
const shared = globalThis as { callbookStop?: AsyncLocalStorage<AbortSignal | undefined> };
shared.callbookStop ??= new AsyncLocalStorage();
const stop = shared.callbookStop;

/** Cancels the statements that `work` is running or waiting to run on PostgreSQL when the signal fires. */
export function stoppedBy<Result>(
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  // Awaited here, because a Drizzle query starts only then.
  return stop.run(signal, async () => await work());
}

type Parameter = postgres.ParameterOrJSON<never>;

/** PostgreSQL works out such a parameter's type from the statement, as it does for a quoted literal. */
const UNKNOWN = 705;

/**
 * Drizzle sends every statement through `unsafe`, and has no way to pass a signal. Nor does it give a parameter any
 * type, for want of which the driver would spend a round trip on asking.
 */
function adapted<Client extends Pick<Sql, "unsafe" | "typed">>(client: Client): Client {
  const { unsafe, typed } = client;
  const asText = (value: Parameter): Parameter =>
    typeof value === "string" || typeof value === "number" ? typed(String(value), UNKNOWN) : value;
  return Object.assign(client, {
    unsafe: (text: string, values: Parameter[] = [], options?: postgres.UnsafeQueryOptions) =>
      unsafe(text, values.map(asText), options).signal(stop.getStore()),
  });
}

/** Limits are set for each transaction, since a pooler keeps no session's settings. */
function limitedBegin({ begin }: Sql, { statement, lockWait, lockTurn }: LaneLimits) {
  // The second frees the locks of a copy that was frozen or cut off in the middle of a save.
  const limits = `set local lock_timeout = '${lockTurn}s';
    set local idle_in_transaction_session_timeout = '${2 * statement}s'`;

  return async (work: (tx: TransactionSql) => Promise<unknown>): Promise<unknown> => {
    const giveUpAt = performance.now() + lockWait * 1000;
    for (;;) {
      try {
        return await begin(async (tx) => {
          await tx.unsafe(limits);
          return work(adapted(tx));
        }).signal(stop.getStore());
      } catch (error) {
        if (!WORTH_ANOTHER_TRY.includes(errorCode(error) ?? "") || performance.now() >= giveUpAt) throw error;
        await sleep(Math.random() * lockTurn * 1000);
      }
    }
  };
}

/** Opens connections only as they are needed. A transaction's work may run again after it was rolled back. */
export function openPool(url: string, limits: LaneLimits): Sql {
  const pool = postgres(url, {
    max: limits.connections,
    idle_timeout: limits.closeIdleAfter,
    queue_timeout: limits.connectionWait,
    query_timeout: limits.statement,
    connect_timeout: 10,
    // Prepared statements break behind a transaction pooler.
    prepare: false,
    // A pipelined statement would wait behind a slow one, and Supabase's older poolers never answer it.
    max_pipeline: 1,
    // For this long a pool repeats its last failure, even when health's own pool has found the database back.
    backoff: () => 0.05,
    onnotice: () => {},
  });
  return Object.assign(adapted(pool), { begin: limitedBegin(pool, limits) });
}
