import { z } from "zod";
import { textInput } from "@/lib/platform/access/inputs";
import { procedure } from "@/lib/platform/access/operation";
import { checkAttemptsLeft, countAttempt, forgetLapsedAttempts, type Limit, spendAttempt } from "./throttle";

/**
 * For one network address, which a mobile network shares among many phones. An open tracking page reads once a minute.
 * The windows are short, so that whoever shares an address with a script is soon let in again.
 */
export const VISITOR_LIMITS = {
  read: { attempts: 600, seconds: 60 },
  write: { attempts: 60, seconds: 60 },
  wrongLink: { attempts: 30, seconds: 60 },
};

const limitOf = (kind: keyof typeof VISITOR_LIMITS, address: string): Limit => ({
  key: `visitor-${kind}:${address}`,
  ...VISITOR_LIMITS[kind],
});

const byAddress = z.object({ address: textInput(100) });

/** Counts a request to a public page, and refuses one too many. */
export const admitVisitor = procedure({
  roles: ["system"],
  input: byAddress.extend({ to: z.enum(["read", "write"]), byLink: z.boolean() }),
  async run({ db, input: { address, to, byLink } }): Promise<void> {
    await spendAttempt(db, limitOf(to, address));
    // Right links wait too, or the answers would still tell a guesser which is which.
    if (byLink) await checkAttemptsLeft(db, limitOf("wrongLink", address));
  },
});

/** Each address leaves a row, which is of no use once its window has ended. */
export const forgetVisitors = procedure({
  roles: ["system"],
  input: z.object({}),
  run: ({ db }): Promise<void> => forgetLapsedAttempts(db),
});

export const countWrongLink = procedure({
  roles: ["system"],
  input: byAddress,
  async run({ db, input }): Promise<void> {
    await countAttempt(db, limitOf("wrongLink", input.address));
  },
});
