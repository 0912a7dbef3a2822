import { cookies, headers } from "next/headers";
import { redirect } from "next/navigation";
import { decode } from "next-auth/jwt";
import { cache } from "react";
import { type AccountRole, type Actor, GUEST, type SignedIn } from "@/lib/access/actor";
import { actorFromCredential } from "@/lib/accounts/credentials";
import { sessionSecret } from "@/lib/settings/secrets";
import { cookieName, NOT_LOGGED_IN_PATH } from "./session-cookie";

/** Whoever holds the session cookie, read from the database once per request. */
export const currentActor = cache(async (): Promise<Actor> => {
  const token = (await cookies()).get(cookieName(await headers(), "session"))?.value;
  if (!token) return GUEST;
  return actorFromCredential(await decode({ token, secret: sessionSecret() }).catch(() => null));
});

/** For pages: anyone without this role is sent to `/`, which passes the signed-in on to their own dashboard. */
export async function requireActor(role: AccountRole): Promise<SignedIn> {
  const actor = await currentActor();
  if (actor.role === role) return actor;
  redirect(actor.role === "guest" ? NOT_LOGGED_IN_PATH : "/");
}
