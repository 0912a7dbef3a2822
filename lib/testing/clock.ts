import { onTestFinished, vi } from "vitest";

/** Makes it noon of this day in India, until the test ends. */
export function onDay(day) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${day}T06:30:00Z`), shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}
