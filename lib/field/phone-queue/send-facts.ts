import type { Delivered, JobList } from "@/lib/field/engineer-jobs/job";
import { MOST_EVENTS, type Setback } from "@/lib/field/job-events/job-event";
import type { Problem } from "@/lib/platform/access/refusal";
import { jobsInHand, withBegunJobs } from "./older-jobs";
import { changeEvent, type KeptList, type Queued, readPhone, write } from "./phone-store";
import { ask, type Hitch, hitchOf } from "./request";
import { keepFormsInStep } from "./taken-off";

const PATIENCE_MS = 20_000;
/** Well inside the limit of a request's body, in any script. */
const MOST_CHARACTERS = 300_000;

export const isDue = ({ inForm, refused }: Queued): boolean => !inForm && !refused;

export const needsUpload = ({ deed }: Queued): boolean => deed.kind === "photo" && !deed.fileId;

function nextBatch(queue: Queued[], skipped: Set<number>): Queued[] {
  let characters = 0;
  return queue
    .filter((event) => isDue(event) && !needsUpload(event) && !skipped.has(event.callId))
    .slice(0, MOST_EVENTS)
    .filter((event, index) => {
      characters += JSON.stringify(event).length;
      return index === 0 || characters < MOST_CHARACTERS;
    });
}

/** The least correction that puts the server's time between asking and hearing. */
function skewOf({ loadedAt }: JobList, askedAt: number): number {
  const server = Date.parse(loadedAt);
  return server - Math.min(Math.max(server, askedAt), Date.now());
}

function afterSetback(event: Queued, { retry, message }: Setback): Queued {
  if (retry === "upload") return { ...event, deed: { ...event.deed, kind: "photo", fileId: undefined } };
  return { ...event, setback: message, ...(retry === "never" && { refused: true }) };
}

/** The list and the clearing go together, so that each deed always shows exactly once. */
function accept({ list, setbacks }: Delivered, before: KeptList | null, askedAt: number): Promise<void> {
  const skew = skewOf(list, askedAt);
  return write(async (tx) => {
    const lists = tx.objectStore("lists");
    const kept = await lists.get("list");
    // Another tab may have brought a newer list meanwhile, or signed out.
    const isNewest = kept ? kept.loadedAt === before?.loadedAt || kept.loadedAt <= list.loadedAt : !before;
    if (isNewest) {
      const next = kept ? await withBegunJobs(tx, kept, list) : list;
      if (kept) await keepFormsInStep(tx, kept, next);
      await lists.put({ ...next, skew, wanted: kept?.wanted }, "list");
    }
    for (const key of list.arrived) await changeEvent(tx, key, () => null);
    for (const setback of setbacks)
      await changeEvent(tx, setback.key, (event) => afterSetback(event, setback));
  });
}

async function askFor<Data>(url: string, body?: string): Promise<Data | Hitch> {
  const reply = await ask<{ data?: Data; problem?: Problem }>(url, PATIENCE_MS, body);
  return reply?.body?.data ?? hitchOf(reply, reply?.body?.problem);
}

async function exchange(events: Queued[], sentAt: number, inHand?: number[]): Promise<Delivered | Hitch> {
  if (events.length > 0)
    return askFor<Delivered>("/engineer/events", JSON.stringify({ sentAt, events, inHand }));
  const list = await askFor<JobList>(
    `/screen/myJobs?input=${encodeURIComponent(JSON.stringify({ inHand }))}`,
  );
  return "cause" in list ? list : { list, setbacks: [] };
}

/**
 * Sends what is due, in order, and brings the list. Any number of tabs can do so at once: each starts from the oldest,
 * and the server takes a key once.
 */
export async function sendFacts(): Promise<Hitch | null> {
  const skipped = new Set<number>();
  for (let round = 0; ; round++) {
    const phone = await readPhone();
    const events = nextBatch(phone.queue, skipped);
    if (round > 0 && events.length === 0) return null;
    const askedAt = Date.now();
    const answer = await exchange(events, askedAt, jobsInHand(phone));
    if (!("list" in answer)) return answer;
    await accept(answer, phone.list, askedAt);
    const settled = [
      ...answer.list.arrived,
      ...answer.setbacks.flatMap(({ key, retry }) => (retry === "later" ? [] : key)),
    ];
    for (const { key, callId } of events) if (!settled.includes(key)) skipped.add(callId);
  }
}
