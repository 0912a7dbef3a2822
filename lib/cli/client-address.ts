import type { IncomingHttpHeaders } from "node:http";

/** Leaves in X-Forwarded-For only the address that the socket, or one of our own proxies, vouches for. */
export function settleClientAddress(
  headers: IncomingHttpHeaders,
  socketAddress: string,
  trustedProxies: number,
): void {
  const claimed = String(headers["x-forwarded-for"] ?? "").match(/[^,\s]+/g) ?? [];
  // Each proxy appends the address that it saw, so anything further left is the client's own claim.
  const hops = [...claimed, socketAddress];
  headers["x-forwarded-for"] = hops[Math.max(0, hops.length - 1 - trustedProxies)];
}
