import type { JobList } from "@/lib/field/engineer-jobs/job";
import type { KeptList, Phone, Writing } from "./phone-store";

const wantedToday = (list: KeptList | null): number[] | "all" =>
  list?.wanted && list.wanted.on === list.today ? list.wanted.jobs : [];

/** The jobs that the next list must hold however old they are, or undefined when he wants them all. */
export function jobsInHand({ list, queue, forms }: Phone): number[] | undefined {
  const wanted = wantedToday(list);
  if (wanted === "all") return undefined;
  return [...new Set([...wanted, ...queue.map(({ callId }) => callId), ...forms.map(({ job }) => job.id)])];
}

/** For the rest of the day. */
export async function wantOlder(tx: Writing, job: number | "all"): Promise<void> {
  const lists = tx.objectStore("lists");
  const list = await lists.get("list");
  if (!list) return;
  const before = wantedToday(list);
  const jobs = job === "all" || before === "all" ? "all" : [...before, job];
  await lists.put({ ...list, wanted: { on: list.today, jobs } }, "list");
}

/** He may have begun on an old job while this list, which leaves it out, was on its way. */
export async function withBegunJobs(tx: Writing, kept: KeptList, list: JobList): Promise<JobList> {
  const { older } = list;
  if (!older) return list;
  const [queue, forms] = await Promise.all([
    tx.objectStore("events").getAll(),
    tx.objectStore("forms").getAll(),
  ]);
  const inHand = jobsInHand({ list: kept, queue, forms });
  const begun = kept.jobs.filter(({ id }) => older.includes(id) && (!inHand || inHand.includes(id)));
  return {
    ...list,
    jobs: [...begun, ...list.jobs],
    older: older.filter((id) => !begun.some((job) => job.id === id)),
  };
}
