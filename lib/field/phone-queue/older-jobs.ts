import type { Phone, Writing } from "./phone-store";

/** The jobs that the next list must hold however old they are, or undefined when he wants them all. */
export function jobsInHand({ list, queue, forms }: Phone): number[] | undefined {
  if (list && list.wholeOn === list.today) return undefined;
  return [...new Set([...queue.map(({ callId }) => callId), ...forms.map(({ job }) => job.id)])];
}

/** For the rest of the day. */
export async function wantOlderJobs(tx: Writing): Promise<void> {
  const lists = tx.objectStore("lists");
  const list = await lists.get("list");
  if (list) await lists.put({ ...list, wholeOn: list.today }, "list");
}
