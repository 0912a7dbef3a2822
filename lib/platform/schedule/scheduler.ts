import { describeFailure } from "@/lib/platform/access/problem";

/** `run` finds out for itself what is due. So it may run late, twice, or on two servers at once. */
export type Job = {
  /** A server's pause between the end of one run and the start of the next. */
  everyMs: number;
  /** The pause counts from a run's start, so a long one does not put off the next. */
  overlaps?: true;
  run: () => Promise<unknown>;
};

// Next loads this module once per bundle.
const shared = globalThis as { callbookSchedule?: AbortController };

/** False on a serverless host, where requests and `GET cron` do the work. */
export const isScheduled = (): boolean => shared.callbookSchedule?.signal.aborted === false;

/** Runs each job now and then again and again, without one waiting for another. */
export function startSchedule(jobs: Job[]): void {
  shared.callbookSchedule = new AbortController();
  const { signal } = shared.callbookSchedule;
  async function repeat(job: Job): Promise<void> {
    if (signal.aborted) return;
    // Stopping closes the database under a job, which is no fault: the next start carries on.
    const run = job.run().catch((error) => signal.aborted || describeFailure(error));
    if (!job.overlaps) await run;
    setTimeout(repeat, job.everyMs, job).unref();
  }
  for (const job of jobs) void repeat(job);
}

export function stopSchedule(): void {
  shared.callbookSchedule?.abort();
}

/** Runs each job once, in order, and gives their results. The first failure is thrown only after the rest have run. */
export async function runJobs<Name extends string>(jobs: Record<Name, Job>): Promise<Record<Name, unknown>> {
  const results: Partial<Record<Name, unknown>> = {};
  const failures: unknown[] = [];
  for (const name of Object.keys(jobs) as Name[]) {
    results[name] = await jobs[name].run().catch((error) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
  return results as Record<Name, unknown>;
}
