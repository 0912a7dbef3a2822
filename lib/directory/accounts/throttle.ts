import { and, eq, gt, gte, lt, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { throttles } from "@/db/schema/accounts";
import { Refusal } from "@/lib/platform/access/refusal";
import { countOf } from "@/lib/values/text";

export type Limit = { key: string; attempts: number; seconds: number };
export type ThrottledDetail = { retryAfterSeconds: number };

const now = sql`now()`;
const secondsLeft = sql<number>`ceil(extract(epoch from ${throttles.resetsAt} - now()))::int`;

function tooManyAttempts(seconds: number): Refusal {
  const wait = seconds > 90 ? countOf(Math.ceil(seconds / 60), "minute") : countOf(seconds, "second");
  const detail: ThrottledDetail = { retryAfterSeconds: seconds };
  return new Refusal("throttled", `Too many attempts. Try again in ${wait}.`, { detail });
}

/** Counts one attempt in a single statement, so parallel attempts each get their own number. */
export async function countAttempt(
  db: Db,
  { key, seconds }: Omit<Limit, "attempts">,
): Promise<{ attempts: number; secondsLeft: number }> {
  const lapsed = sql`${throttles.resetsAt} <= now()`;
  const [counted] = await db
    .insert(throttles)
    .values({ key, attempts: 1, resetsAt: sql`now() + make_interval(secs => ${seconds})` })
    .onConflictDoUpdate({
      target: throttles.key,
      set: {
        attempts: sql`case when ${lapsed} then 1 else ${throttles.attempts} + 1 end`,
        resetsAt: sql`case when ${lapsed} then excluded.resets_at else ${throttles.resetsAt} end`,
      },
    })
    .returning({
      attempts: throttles.attempts,
      secondsLeft,
    });
  if (!counted) throw new Error("The attempt was not counted");
  return counted;
}

/**
 * Refuses once the limit is used up. Refused attempts do not lengthen the wait. Call it before the
 * guarded work and outside its transaction, or a rollback would give the attempt back.
 */
export async function spendAttempt(db: Db, limit: Limit): Promise<void> {
  const { attempts, secondsLeft } = await countAttempt(db, limit);
  if (attempts > limit.attempts) throw tooManyAttempts(secondsLeft);
}

/** Refuses once the limit is used up, and counts nothing. */
export async function checkAttemptsLeft(db: Db, { key, attempts }: Limit): Promise<void> {
  const [spent] = await db
    .select({ secondsLeft })
    .from(throttles)
    .where(and(eq(throttles.key, key), gte(throttles.attempts, attempts), gt(throttles.resetsAt, now)));
  if (spent) throw tooManyAttempts(spent.secondsLeft);
}

export async function refundAttempt(db: Db, key: string): Promise<void> {
  await db
    .update(throttles)
    .set({ attempts: sql`greatest(${throttles.attempts} - 1, 0)` })
    .where(eq(throttles.key, key));
}

export async function hasAttempts(db: Db, key: string): Promise<boolean> {
  return (await db.$count(throttles, and(eq(throttles.key, key), gt(throttles.resetsAt, now)))) > 0;
}

export async function forgetAttempts(db: Db, key: string): Promise<void> {
  await db.delete(throttles).where(eq(throttles.key, key));
}

export async function forgetLapsedAttempts(db: Db): Promise<void> {
  await db.delete(throttles).where(lt(throttles.resetsAt, now));
}
