import { forgetJobs } from "@/lib/field/phone-queue/phone-store";
import type { AccountRole } from "@/lib/platform/access/actor";

type Credentials = { role: AccountRole; login: string; password: string };

/**
 * Resolves to the server's reason for refusing, or null once the cookie is set. It posts to next-auth
 * itself, because next-auth's `signIn` leaves the page, and what was typed, when the network is down.
 */
export async function startSession(credentials: Credentials): Promise<string | null> {
  await forgetJobs();
  try {
    const { csrfToken } = await (await fetch("/api/auth/csrf")).json();
    const reply = await fetch("/api/auth/callback/credentials", {
      method: "POST",
      body: new URLSearchParams({ ...credentials, csrfToken, json: "true" }),
    });
    const outcome = new URL((await reply.json()).url).searchParams;
    return outcome.has("csrf") ? "Allow cookies for this site, then try again." : outcome.get("error");
  } catch {
    return "Could not reach the server. Check your connection, then try again.";
  }
}
