import { sql } from "drizzle-orm";
import { z } from "zod";
import { admins } from "@/db/schema/accounts";
import { rawInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { hasLogin, normaliseLogin } from "./login";
import { hashPassword, newPasswordInput } from "./passwords";
import { liftSignInThrottles } from "./sign-in-throttle";

/** The way back in for an admin: it also enables the account, ends its sessions and lifts any throttle. */
export const resetAdminPassword = command({
  roles: ["system"],
  input: z.object({ login: rawInput().transform(normaliseLogin), password: newPasswordInput }),
  async run({ db, input: { login, password } }): Promise<{ name: string }> {
    const [admin] = await db
      .update(admins)
      .set({
        passwordHash: await hashPassword(password),
        credentialVersion: sql`${admins.credentialVersion} + 1`,
        mustChangePassword: false,
        active: true,
      })
      .where(hasLogin("admin", login))
      .returning({ name: admins.name });
    if (!admin) {
      const all = await db
        .select({ email: admins.email, phone: admins.phone })
        .from(admins)
        .orderBy(admins.id);
      const logins = all.map(({ email, phone }) => email ?? phone).join(", ");
      const hint = logins
        ? `The admins are: ${logins}`
        : "There is no admin yet: start Callbook to create one.";
      throw new Refusal("notFound", `No admin has the email or phone ${login}. ${hint}`);
    }
    await liftSignInThrottles(db);
    return admin;
  },
});
