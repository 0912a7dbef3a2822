import { isIP } from "node:net";
import { z } from "zod";
import { EVERYONE } from "@/lib/platform/access/actor";
import { rawInput } from "@/lib/platform/access/inputs";
import { procedure } from "@/lib/platform/access/operation";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import { log } from "@/lib/platform/log/log";
import { type Authenticated, findActiveAccount } from "./credentials";
import { hasLogin, normaliseLogin } from "./login";
import { verifyPassword } from "./passwords";
import { throttleSignIn } from "./sign-in-throttle";
import { ACCOUNT_ROLES } from "./tables";

const LOGIN_REQUIRED = "Email or phone is required.";
const PASSWORD_REQUIRED = "Password is required.";

/** A wrong password, an unknown account and a disabled one all get the same refusal. */
export const signIn = procedure({
  roles: EVERYONE,
  input: z.object({
    role: z.enum(ACCOUNT_ROLES),
    /** A mobile number, or an admin's email. */
    login: z
      .union([rawInput(), z.int()], LOGIN_REQUIRED)
      .transform((typed) => normaliseLogin(String(typed)))
      .refine((login) => login !== "", LOGIN_REQUIRED),
    password: rawInput(PASSWORD_REQUIRED).min(1, PASSWORD_REQUIRED),
    /** Where the request came from, for the throttle. */
    address: rawInput(),
  }),
  async run({ db, input: { role, login, password, address } }): Promise<Authenticated> {
    // Not the login, where people type passwords by mistake.
    const attempt = { role, address: isIP(address) ? address : null };
    const account = await throttleSignIn(db, { account: `${role}:${login}`, address }, async () => {
      const found = await findActiveAccount(db, role, hasLogin(role, login));
      return (await verifyPassword(password, found?.passwordHash)) && found ? found : null;
    }).catch((error: unknown) => {
      if (isRefusal(error)) log("warn", "sign-in.throttled", attempt);
      throw error;
    });
    if (!account) {
      log("warn", "sign-in.failed", attempt);
      throw new Refusal("unauthenticated", "Invalid credentials");
    }
    log("info", "sign-in", { ...attempt, actorId: account.id });
    const { passwordHash: _, ...authenticated } = account;
    return authenticated;
  },
});
