import { expect, onTestFinished, test, vi } from "vitest";
import { isScheduled, runJobs, startSchedule, stopSchedule } from "./scheduler";

test("a server repeats each job, whether another hangs or it fails itself, until it stops", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const never = () => new Promise(() => {});
  const [failing, hanging, overlapping] = [
    vi.fn().mockRejectedValue(new Error("No")),
    vi.fn(never),
    vi.fn(never),
  ];
  startSchedule([
    { everyMs: 1000, run: hanging },
    { everyMs: 1000, run: failing },
    { everyMs: 1000, run: overlapping, overlaps: true },
  ]);
  await vi.advanceTimersByTimeAsync(2500);
  expect(isScheduled()).toBe(true);
  stopSchedule();
  await vi.advanceTimersByTimeAsync(5000);
  expect([failing, hanging, overlapping].map(({ mock }) => mock.calls.length)).toEqual([3, 1, 3]);
  expect(logged).toHaveBeenCalledTimes(3);
  expect(isScheduled()).toBe(false);
});

test("a single run reports a failure, but only after the later jobs have had their turn", async () => {
  const later = vi.fn().mockResolvedValue(1);
  const jobs = {
    first: { everyMs: 1, run: () => Promise.reject(new Error("No")) },
    later: { everyMs: 1, run: later },
  };
  await expect(runJobs(jobs)).rejects.toThrow("No");
  expect(later).toHaveBeenCalledOnce();
});
