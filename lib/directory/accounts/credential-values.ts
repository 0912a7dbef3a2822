import { type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { rawInput } from "@/lib/platform/access/inputs";
import { Refusal } from "@/lib/platform/access/refusal";
import { isGeneratedPassword, type PasswordOwner } from "@/lib/values/generated-password";
import { passwordFault } from "@/lib/values/password";
import { hashPassword } from "./passwords";

export type CredentialValues = { passwordHash: string; mustChangePassword: boolean };

/** A password that an admin sets for someone. `credentialValues` judges it, knowing whose it is. */
export const assignedPasswordInput = rawInput("Please enter a password.");

/** The columns for a new account. A generated password may be short, because it must be replaced at once. */
export async function credentialValues(password: string, owner: PasswordOwner): Promise<CredentialValues> {
  const generated = isGeneratedPassword(password, owner);
  const fault = generated ? null : passwordFault(password);
  if (fault) throw Refusal.onField("invalid", "password", fault);
  return { passwordHash: await hashPassword(password), mustChangePassword: generated };
}

/** The columns for an edit: none for a blank password, else those that also end the account's sessions. */
export async function changedCredentialValues(
  table: { credentialVersion: AnyPgColumn },
  password: string | null | undefined,
  owner: PasswordOwner,
): Promise<Partial<CredentialValues & { credentialVersion: SQL }>> {
  if (!password?.trim()) return {};
  return {
    ...(await credentialValues(password, owner)),
    credentialVersion: sql`${table.credentialVersion} + 1`,
  };
}
