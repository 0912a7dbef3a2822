import type { AccountRole, SignedIn } from "@/lib/platform/access/actor";
import { dashboardPath } from "./dashboard-path";

/** The middleware sets it, because a layout is not told which address was opened. */
export const OPENED_HEADER = "x-callbook-opened";

export type NextPageProps = { searchParams: Promise<{ next?: string | string[] }> };

const AREAS: Record<AccountRole, string> = { admin: "admin", teamLeader: "teamleader", engineer: "engineer" };

/** `path`, carrying the link that was opened through signing in or choosing a password. */
export function withNext(path: string, opened: string | null | undefined): string {
  return opened ? `${path}${path.includes("?") ? "&" : "?"}next=${encodeURIComponent(opened)}` : path;
}

/** `next` if it is a page of this site in the actor's own area, else their dashboard. The page checks the rest. */
export function returnPath(actor: Pick<SignedIn, "role" | "id">, next: unknown): string {
  const site = "http://callbook.invalid";
  // Parsed as a browser would, so that `//host`, `/\host` and `/admin/../media` are seen for what they are.
  const url = typeof next === "string" && URL.canParse(next, site) ? new URL(next, site) : null;
  const mayOpen = url?.origin === site && url.pathname.split("/")[1] === AREAS[actor.role];
  return mayOpen ? url.pathname + url.search : dashboardPath(actor);
}
