import { z } from "zod";
import { changeOwnPassword } from "@/lib/directory/accounts/change-password";
import type { Authenticated } from "@/lib/directory/accounts/credentials";
import { signIn } from "@/lib/directory/accounts/sign-in";
import { issueToken } from "@/lib/directory/accounts/tokens";
import type { Problem } from "@/lib/platform/access/refusal";
import { clientAddress } from "./client-address";
import { endpoint } from "./endpoint";
import { messageReply } from "./wire";

/** Login screens read `message`, where every other screen reads `error`. */
function loginRefusal({ kind, message }: Problem): object | undefined {
  return kind === "unauthenticated" || kind === "throttled" ? { message } : undefined;
}

const { login, password } = signIn.input.shape;

const MOBILE_REQUIRED = "Mobile number is required.";
const mobile = z.union([z.string().trim().min(1, MOBILE_REQUIRED), z.int()], MOBILE_REQUIRED);

const loginReply = z.object({
  token: z.string(),
  name: z.string(),
  mustChangePassword: z
    .literal(true)
    .optional()
    .describe("Other routes answer 403 until PUT password succeeds"),
});

function wireLogin(account: Authenticated): z.output<typeof loginReply> {
  const { name, mustChangePassword } = account;
  return { token: issueToken(account), name, mustChangePassword: mustChangePassword || undefined };
}

export const SESSION_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "admin/login",
    summary: "Sign in as an admin and get a bearer token",
    roles: signIn.roles,
    body: z.object({ emailOrPhone: login, password }),
    reply: loginReply,
    refusalBody: loginRefusal,
    async handle({ actor, body: { emailOrPhone: login, password }, request }) {
      const address = clientAddress(request.headers);
      return wireLogin(await signIn(actor, { role: "admin", login, password, address }));
    },
  }),
  endpoint({
    method: "POST",
    path: "teamleader/login",
    summary: "Sign in as a team leader and get a bearer token",
    roles: signIn.roles,
    body: z.object({ phone: mobile, password }),
    fieldNames: { login: "phone" },
    reply: loginReply.extend({ role: z.literal("TeamLeader"), teamleaderId: z.string() }),
    refusalBody: loginRefusal,
    async handle({ actor, body: { phone: login, password }, request }) {
      const address = clientAddress(request.headers);
      const account = await signIn(actor, { role: "teamLeader", login, password, address });
      return { ...wireLogin(account), role: "TeamLeader" as const, teamleaderId: String(account.id) };
    },
  }),
  endpoint({
    method: "PUT",
    path: "password",
    summary: "Change your own password, which ends every token but the one in the reply",
    roles: changeOwnPassword.roles,
    beforePasswordChange: true,
    body: changeOwnPassword.input,
    reply: messageReply.extend({ token: z.string() }),
    async handle({ actor, body }) {
      return {
        message: "Password Changed Successfully",
        token: issueToken(await changeOwnPassword(actor, body)),
      };
    },
  }),
];
