import { z } from "zod";
import { EVERYONE } from "@/lib/access/actor";
import { procedure } from "@/lib/access/operation";
import { Refusal } from "@/lib/access/refusal";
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
      .union([z.string(), z.int()], LOGIN_REQUIRED)
      .transform((typed) => normaliseLogin(String(typed)))
      .refine((login) => login !== "", LOGIN_REQUIRED),
    password: z.string(PASSWORD_REQUIRED).min(1, PASSWORD_REQUIRED),
    /** Where the request came from, for the throttle. */
    address: z.string(),
  }),
  async run({ db, input: { role, login, password, address } }): Promise<Authenticated> {
    const account = await throttleSignIn(db, { account: `${role}:${login}`, address }, async () => {
      const found = await findActiveAccount(db, role, hasLogin(role, login));
      return (await verifyPassword(password, found?.passwordHash)) && found ? found : null;
    });
    if (!account) throw new Refusal("unauthenticated", "Invalid credentials");
    const { passwordHash: _, ...authenticated } = account;
    return authenticated;
  },
});
