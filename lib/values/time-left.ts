import type { Instant } from "./instant";

const MINUTE_MS = 60_000;

export const DUE_SOON_HOURS = 4;

export type Urgency = "pastDue" | "dueSoon" | "later";

export function urgency(dueAt: Instant, now: Instant): Urgency {
  const left = Date.parse(dueAt) - Date.parse(now);
  if (left < 0) return "pastDue";
  return left <= DUE_SOON_HOURS * 60 * MINUTE_MS ? "dueSoon" : "later";
}

/** Such as `45m`, `3h 20m`, `26h` or `3d`: the nearer, the finer. */
function formatSpan(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return `${Math.max(1, minutes)}m`;
  if (hours < DUE_SOON_HOURS && minutes % 60 > 0) return `${hours}h ${minutes % 60}m`;
  return hours < 48 ? `${hours}h` : `${Math.floor(hours / 24)}d`;
}

export function timeLeft(dueAt: Instant, now: Instant): string {
  const left = Date.parse(dueAt) - Date.parse(now);
  return `${formatSpan(Math.abs(left))} ${left < 0 ? "late" : "left"}`;
}
