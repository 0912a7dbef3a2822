import type { AccountRole, SignedIn } from "@/lib/platform/access/actor";
import { hasAnyDuty } from "@/lib/platform/access/duties";
import { dashboardPath } from "./dashboard-path";

/** The middleware sets it, because a layout is not told which address was opened. */
export const OPENED_HEADER = "x-callbook-opened";

export type NextPageProps = { searchParams: Promise<{ next?: string | string[] }> };

const AREAS: Record<AccountRole, string> = { admin: "admin", teamLeader: "teamleader", engineer: "engineer" };

/** `path`, carrying the link that was opened through signing in or choosing a password. */
export function withNext(path: string, opened: string | null | undefined): string {
  return opened ? `${path}${path.includes("?") ? "&" : "?"}next=${encodeURIComponent(opened)}` : path;
}

/** `next` if it is a page of this site in an area open to the actor, else their dashboard. The page checks the rest. */
export function returnPath(actor: Pick<SignedIn, "role" | "id" | "duties">, next: unknown): string {
  const site = "http://callbook.invalid";
  // Parsed as a browser would, so that `//host`, `/\host` and `/admin/../media` are seen for what they are.
  const url = typeof next === "string" && URL.canParse(next, site) ? new URL(next, site) : null;
  const area = url?.pathname.split("/")[1];
  const mayOpen =
    url?.origin === site && (area === AREAS[actor.role] || (area === AREAS.admin && hasAnyDuty(actor)));
  return mayOpen ? url.pathname + url.search : dashboardPath(actor);
}
