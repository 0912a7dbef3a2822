import { Refusal } from "@/lib/platform/access/refusal";

export const FROM_ANOTHER_SITE = "This request came from another site";

/** Proxies in a row may each add their own value. The first is what the browser used. */
function firstValue(headers: Headers, name: string): string | undefined {
  return headers.get(name)?.split(",")[0]?.trim();
}

export function isHttps(headers: Headers): boolean {
  return firstValue(headers, "x-forwarded-proto") === "https";
}

/**
 * Whether a browser sent this on behalf of another origin. SameSite cookies do not cover that, since they
 * count every port and subdomain as one site. Following a link is allowed, and a script has neither header.
 */
export function isFromAnotherSite(headers: Headers): boolean {
  const site = headers.get("sec-fetch-site");
  if (site === "same-origin" || site === "none") return false;
  const origin = headers.get("origin");
  if (site) return origin !== null || /cors$/.test(headers.get("sec-fetch-mode") ?? "");
  // Over plain HTTP a browser sends only Origin.
  if (origin === null) return false;
  const host = firstValue(headers, "x-forwarded-host") ?? headers.get("host");
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

export function refuseOtherSites(headers: Headers): void {
  if (isFromAnotherSite(headers)) throw new Refusal("forbidden", FROM_ANOTHER_SITE);
}
