import { sql } from "drizzle-orm";
import { z } from "zod";
import { admins } from "@/db/schema/accounts";
import { EVERYONE } from "@/lib/platform/access/actor";
import { rawInput, textInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { sameSecret, signature } from "@/lib/platform/settings/secrets";
import { normalisePhone } from "@/lib/values/phone";
import { SHORT_TEXT } from "@/lib/values/text";
import { normaliseLogin } from "./login";
import { hashPassword, newPasswordInput } from "./passwords";

/** The key in the set-up link. It opens nothing once there is an admin. */
export function setupKey(): string {
  return signature("first admin");
}

export function isSetupKey(key: string): boolean {
  return sameSecret(key, setupKey());
}

export const needsFirstAdmin = query({
  roles: EVERYONE,
  input: z.object({}),
  run: async ({ db }): Promise<boolean> => (await db.$count(admins)) === 0,
});

export const createFirstAdmin = command({
  roles: EVERYONE,
  keyedAs: "createFirstAdmin",
  input: z.object({
    key: rawInput(),
    name: textInput(SHORT_TEXT),
    login: textInput(SHORT_TEXT)
      .transform(normaliseLogin)
      .refine(
        (login) => z.regexes.html5Email.test(login) || normalisePhone(login),
        "Enter an email address or a 10-digit mobile number.",
      ),
    password: newPasswordInput,
  }),
  async run({ db, input: { key, name, login, password } }): Promise<void> {
    if (!isSetupKey(key)) throw new Refusal("forbidden", "This set-up link is not valid.");
    await db.execute(sql`lock table ${admins} in exclusive mode`);
    if ((await db.$count(admins)) > 0) throw new Refusal("conflict", "Callbook already has an admin.");
    const contact = login.includes("@") ? { email: login } : { phone: login };
    await db.insert(admins).values({ name, ...contact, passwordHash: await hashPassword(password) });
  },
});
