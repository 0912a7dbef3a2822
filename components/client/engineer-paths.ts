export type JobPageProps = { searchParams: Promise<{ job?: string }> };

type JobId = string | number | null;

const queryFor = (job?: JobId): string => (job ? `?job=${encodeURIComponent(job)}` : "");

export const jobPath = (job?: JobId): string => `/engineer${queryFor(job)}`;

/** Signing in carries on to the job. */
export const signInPath = (job?: JobId): string => `/engineer/sign-in${queryFor(job)}`;
