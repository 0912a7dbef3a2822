import type { PhoneTime } from "./job-event";

/** How far a time may miss its bounds and still be believed, since a clock is only checked over a slow line. */
const SLACK_MS = 120_000;

/** `skewNow` is how far the phone's clock is behind as it sends, and `given` is when he got the visit. */
type Bounds = { now: number; skewNow: number; given: number };

/**
 * A phone's clock is most often put right when the signal returns, so its error from before the event is believed
 * first. If that gives an impossible time, the clock went wrong in between, and its present error is tried.
 */
export function whenItHappened({ clock, skew, seen }: PhoneTime, { now, skewNow, given }: Bounds): Date {
  const earliest = Math.min(Math.max(seen, given), now);
  const isPossible = (time: number): boolean => time >= earliest - SLACK_MS && time <= now + SLACK_MS;
  const believed = [clock + skew, clock + skewNow].find(isPossible) ?? clock + skew;
  return new Date(Math.min(Math.max(believed, earliest), now));
}
