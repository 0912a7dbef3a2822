import { createHash } from "node:crypto";
import { like } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { throttles } from "@/db/schema/accounts";
import {
  countAttempt,
  forgetAttempts,
  forgetLapsedAttempts,
  hasAttempts,
  type Limit,
  refundAttempt,
  spendAttempt,
} from "./throttle";

const TRUSTED_SECONDS = 90 * 24 * 60 * 60;

// People type passwords into the wrong box, so what was typed is not stored.
const digest = (text: string): string => createHash("sha256").update(text).digest("base64url");

/**
 * Runs one password check, where null means a wrong guess. A stranger's guesses use up their own
 * allowance first, and never block an address from which the owner has signed in before.
 */
export async function throttleSignIn<Account>(
  db: Db,
  attempt: { account: string; address: string },
  check: () => Promise<Account | null>,
): Promise<Account | null> {
  const pair = digest(`${attempt.account}\0${attempt.address}`);
  const own: Limit = { key: `sign-in:pair:${pair}`, attempts: 10, seconds: 60 };
  const trusted = { key: `trusted:${pair}`, seconds: TRUSTED_SECONDS };
  const shared: Limit[] = (await hasAttempts(db, trusted.key))
    ? []
    : [
        { key: `sign-in:address:${digest(attempt.address)}`, attempts: 100, seconds: 5 * 60 },
        { key: `sign-in:account:${digest(attempt.account)}`, attempts: 50, seconds: 10 * 60 },
      ];

  await forgetLapsedAttempts(db);
  for (const limit of [own, ...shared]) await spendAttempt(db, limit);
  const account = await check();
  if (account === null) return null;

  await forgetAttempts(db, own.key);
  for (const { key } of shared) await refundAttempt(db, key);
  await countAttempt(db, trusted);
  return account;
}

export async function liftSignInThrottles(db: Db): Promise<void> {
  await db.delete(throttles).where(like(throttles.key, "sign-in:%"));
}
