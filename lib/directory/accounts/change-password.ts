import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { rawInput } from "@/lib/platform/access/inputs";
import { procedure } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { isGeneratedPassword } from "@/lib/values/generated-password";
import type { Credential } from "./credentials";
import { hashPassword, newPasswordInput, verifyPassword } from "./passwords";
import { ACCOUNT_ROLES, ACCOUNT_TABLES } from "./tables";
import { forgetAttempts, spendAttempt } from "./throttle";

const CURRENT_REQUIRED = "Enter your current password.";

const signedOut = (): Refusal => new Refusal("unauthenticated", "You are not logged in");
const refuse = (field: string, message: string): Refusal => Refusal.onField("invalid", field, message);

/** Ends all the account's sessions and tokens, and returns the credential for the caller's next one. */
export const changeOwnPassword = procedure({
  roles: ACCOUNT_ROLES,
  beforePasswordChange: true,
  input: z.object({
    currentPassword: rawInput(CURRENT_REQUIRED).min(1, CURRENT_REQUIRED),
    newPassword: newPasswordInput,
  }),
  async run({ db, actor: { role, id }, input: { currentPassword, newPassword } }): Promise<Credential> {
    const table = ACCOUNT_TABLES[role];
    const { name, phone, passwordHash, credentialVersion } = table;
    const [account] = await db
      .select({ name, phone, passwordHash, credentialVersion })
      .from(table)
      .where(eq(table.id, id));
    if (!account) throw signedOut();
    if (isGeneratedPassword(newPassword, account)) {
      throw refuse("newPassword", "This can be guessed from your name and mobile number. Choose another.");
    }

    const key = `sign-in:change:${role}:${id}`;
    await spendAttempt(db, { key, attempts: 5, seconds: 5 * 60 });
    if (!(await verifyPassword(currentPassword, account.passwordHash))) {
      throw refuse("currentPassword", "This is not your current password.");
    }
    await forgetAttempts(db, key);
    if (newPassword === currentPassword)
      throw refuse("newPassword", "Choose one that differs from the current one.");

    const [changed] = await db
      .update(table)
      .set({
        passwordHash: await hashPassword(newPassword),
        mustChangePassword: false,
        credentialVersion: sql`${credentialVersion} + 1`,
      })
      // An admin who reset or disabled the account meanwhile wins.
      .where(and(eq(table.id, id), eq(credentialVersion, account.credentialVersion)))
      .returning({ credentialVersion });
    if (!changed) throw signedOut();
    return { role, id, ...changed };
  },
});
