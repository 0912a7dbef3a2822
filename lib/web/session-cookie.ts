export const NOT_LOGGED_IN_PATH = "/?notice=not-logged-in";

/** Browsers share cookies between the ports of a host, so each copy puts its port in the name. */
export function cookieName(headers: Headers, purpose: "session" | "csrf" | "callback"): string {
  const port = headers.get("host")?.match(/:(\d+)$/)?.[1];
  return port ? `callbook.${port}.${purpose}` : `callbook.${purpose}`;
}
