/** `callbook start` replaces this header with the one address that it trusts, as serverless hosts do. */
export function clientAddress(headers: Headers): string {
  return headers.get("x-forwarded-for")?.split(",").at(-1)?.trim().slice(0, 100) || "unknown";
}
