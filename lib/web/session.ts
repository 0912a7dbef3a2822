import { dashboardPath } from "./dashboard-path";
import { OPENED_HEADER, withNext } from "./return-path";
import "@/lib/listeners";
import { cookies, headers } from "next/headers";
import { redirect } from "next/navigation";
import { decode, encode } from "next-auth/jwt";
import { cache } from "react";
import { actorFromCredential, type Credential } from "@/lib/directory/accounts/credentials";
import { SESSION_SECONDS } from "@/lib/directory/accounts/sessions";
import { type AccountRole, type Actor, GUEST, type SignedIn } from "@/lib/platform/access/actor";
import { type Duty, hasAnyDuty, hasDuty } from "@/lib/platform/access/duties";
import { sessionSecret } from "@/lib/platform/settings/secrets";
import { deliverAfter } from "./deliver-after";
import { isFromAnotherSite, refuseOtherSites } from "./origin";
import { cookieName, cookieOptions, NOT_LOGGED_IN_PATH, PASSWORD_PATH } from "./session-cookie";

/** Whoever holds the session cookie, read from the database once per request. Another site cannot use it. */
export const currentActor = cache(async (): Promise<Actor> => {
  const sent = await headers();
  const token = (await cookies()).get(cookieName(sent, "session"))?.value;
  if (!token || isFromAnotherSite(sent)) return GUEST;
  const claims = await decode({ token, secret: sessionSecret() }).catch(() => null);
  // next-auth gives each cookie that it writes a new `jti`.
  return typeof claims?.jti === "string" ? actorFromCredential(claims, claims.jti) : GUEST;
});

/** For routes and server actions, which tell another site why it is refused. */
export async function callingActor(): Promise<Actor> {
  refuseOtherSites(await headers());
  return currentActor();
}

/** For pages: anyone without this role is sent to `/`, which passes the signed-in on to their own dashboard. */
export function requireActor(role: AccountRole): Promise<SignedIn> {
  return admit((actor) => actor.role === role);
}

/** The same for a page that admins share with the team leaders who have a duty. */
export function requireDuty(duty: Duty): Promise<SignedIn> {
  return admit((actor) => hasDuty(actor, duty));
}

export function requireAnyDuty(): Promise<SignedIn> {
  return admit(hasAnyDuty);
}

async function admit(isAllowed: (actor: SignedIn) => boolean): Promise<SignedIn> {
  const actor = await currentActor();
  const opened = (await headers()).get(OPENED_HEADER);
  if (actor.id !== null && actor.mustChangePassword) {
    redirect(withNext(PASSWORD_PATH, opened === dashboardPath(actor) ? null : opened));
  }
  if (actor.id === null) redirect(withNext(NOT_LOGGED_IN_PATH, opened));
  if (!isAllowed(actor)) redirect("/");
  deliverAfter("read");
  return actor;
}

/** For server actions: keeps this browser signed in after a password change has ended the account's sessions. */
export async function renewSession(credential: Credential): Promise<void> {
  const sent = await headers();
  const maxAge = SESSION_SECONDS;
  const token = await encode({ token: credential, secret: sessionSecret(), maxAge });
  (await cookies()).set(cookieName(sent, "session"), token, { ...cookieOptions(sent), maxAge });
}
