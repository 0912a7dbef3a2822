import { isHttps } from "./origin";

export const NOT_LOGGED_IN_PATH = "/?notice=not-logged-in";
export const PASSWORD_PATH = "/password";

/**
 * Browsers share cookies between the ports of a host, so each copy puts its port in the name.
 * The prefix stops plain HTTP, or a neighbouring subdomain, from planting one.
 */
export function cookieName(headers: Headers, purpose: "session" | "csrf" | "callback"): string {
  const port = headers.get("host")?.match(/:(\d+)$/)?.[1];
  return `${isHttps(headers) ? "__Host-" : ""}callbook.${port ? `${port}.` : ""}${purpose}`;
}

export function cookieOptions(headers: Headers): {
  httpOnly: true;
  sameSite: "lax";
  path: "/";
  secure: boolean;
} {
  return { httpOnly: true, sameSite: "lax", path: "/", secure: isHttps(headers) };
}
