import type { CookieOption, NextAuthOptions, User } from "next-auth";
import CredentialsProvider from "next-auth/providers/credentials";
import type { Credential } from "@/lib/directory/accounts/credentials";
import { endSession, SESSION_SECONDS } from "@/lib/directory/accounts/sessions";
import { signIn } from "@/lib/directory/accounts/sign-in";
import { type AccountRole, GUEST, SYSTEM } from "@/lib/platform/access/actor";
import { describeFailure } from "@/lib/platform/access/problem";
import { log } from "@/lib/platform/log/log";
import { sessionSecret } from "@/lib/platform/settings/secrets";
import { clientAddress } from "@/lib/rest/client-address";
import { cookieName, cookieOptions } from "./session-cookie";

declare module "next-auth" {
  interface User {
    credential: Credential;
  }
}

async function authorize(form: Record<string, string> | undefined, headers: Headers): Promise<User> {
  try {
    const { role, id, credentialVersion } = await signIn(GUEST, {
      role: form?.role as AccountRole,
      login: form?.login ?? "",
      password: form?.password ?? "",
      address: clientAddress(headers),
    });
    return { id: `${role}:${id}`, credential: { role, id, credentialVersion } };
  } catch (error) {
    // next-auth hands this message to the browser.
    throw new Error(describeFailure(error).message);
  }
}

/** Built per request, since the cookies depend on the port and scheme that the browser used. */
export function authOptions(headers: Headers): NextAuthOptions {
  const cookie = (purpose: Parameters<typeof cookieName>[1]): CookieOption => ({
    name: cookieName(headers, purpose),
    options: cookieOptions(headers),
  });
  return {
    secret: sessionSecret(),
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    pages: { signIn: "/", signOut: "/", error: "/" },
    cookies: { sessionToken: cookie("session"), csrfToken: cookie("csrf"), callbackUrl: cookie("callback") },
    providers: [
      CredentialsProvider({
        credentials: { role: {}, login: {}, password: {} },
        authorize: (form) => authorize(form, headers),
      }),
    ],
    callbacks: { jwt: ({ token, user }) => (user ? { ...user.credential } : token) },
    events: {
      // If this fails, the browser must still lose its cookie.
      async signOut({ token }): Promise<void> {
        await endSession(SYSTEM, { sessionId: String(token.jti) }).catch(describeFailure);
      },
    },
    // Its own logger prints each error whole.
    logger: {
      error: (code) => log("warn", "library", { name: "next-auth", code }),
      warn: (code) => log("warn", "library", { name: "next-auth", code }),
    },
  };
}
