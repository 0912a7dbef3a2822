import { z } from "zod";
import type { Problem } from "@/lib/access/refusal";
import { signIn } from "@/lib/accounts/sign-in";
import { issueToken } from "@/lib/accounts/tokens";
import { clientAddress } from "@/lib/web/client-address";
import { endpoint } from "./endpoint";

/** Login screens read `message`, where every other screen reads `error`. */
function loginRefusal({ kind, message }: Problem): object | undefined {
  return kind === "unauthenticated" || kind === "throttled" ? { message } : undefined;
}

const { login, password } = signIn.input.shape;

export const SESSION_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "admin/login",
    summary: "Sign in as an admin and get a bearer token",
    roles: signIn.roles,
    body: z.object({ emailOrPhone: login, password }),
    reply: z.object({ token: z.string(), name: z.string() }),
    refusalBody: loginRefusal,
    async handle({ actor, body, request }) {
      const account = await signIn(actor, {
        role: "admin",
        login: body.emailOrPhone,
        password: body.password,
        address: clientAddress(request.headers),
      });
      return { token: issueToken(account), name: account.name };
    },
  }),
];
