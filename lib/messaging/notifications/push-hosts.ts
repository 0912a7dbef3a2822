const PUSH_SERVICES = [
  "fcm.googleapis.com",
  "android.googleapis.com",
  "jmt17.google.com",
  "updates.push.services.mozilla.com",
];
const PUSH_DOMAINS = [".notify.windows.com", ".push.apple.com"];
const LOOPBACK = ["127.0.0.1", "localhost"];

/** The server posts to whatever address a device names, so only push services are accepted. */
export function isPushEndpoint(endpoint: string, extraHosts: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, hostname, username, password } = new URL(endpoint);
  if (username || password) return false;
  if (protocol === "http:") return LOOPBACK.includes(hostname) && extraHosts.includes(host);
  if (protocol !== "https:") return false;
  return [...PUSH_SERVICES, ...extraHosts].includes(host) || PUSH_DOMAINS.some((end) => host.endsWith(end));
}
