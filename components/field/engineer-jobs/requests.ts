import type { JobList } from "@/lib/field/engineer-jobs/job";
import type { saveJob } from "@/lib/field/engineer-jobs/save-job";
import type { Outcome } from "@/lib/web/action";

export const NO_SIGNAL = "No signal, or the server did not answer.";
const PATIENCE_MS = 20_000;

async function ask(url: string, init?: RequestInit): Promise<Outcome<JobList>> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  const outcome = await fetch(url, { ...init, signal: stop.signal })
    .then((response) => response.json())
    .catch(() => null);
  clearTimeout(timer);
  return typeof outcome?.ok === "boolean"
    ? outcome
    : { ok: false, problem: { kind: "unavailable", message: NO_SIGNAL } };
}

export function requestJobs(): Promise<Outcome<JobList>> {
  return ask("/screen/myJobs");
}

export function requestSave(input: Parameters<typeof saveJob>[1]): Promise<Outcome<JobList>> {
  return ask("/engineer/save", { method: "PUT", body: JSON.stringify(input) });
}
