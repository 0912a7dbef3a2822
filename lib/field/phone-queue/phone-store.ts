// Runs in the page and in the service worker. Phones keep this database across releases.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { JobList } from "@/lib/field/engineer-jobs/job";
import type { JobEvent } from "@/lib/field/job-events/job-event";
import type { Day } from "@/lib/values/day";
import type { Form } from "./typed";

export type Queued = JobEvent & {
  /** Given by the database, so that two tabs add to one line. */
  place?: number;
  /** A photo in a form that is not saved yet. */
  inForm?: true;
  /** What the server said of the last try. One that is `refused` is not sent again until he says so. */
  setback?: string;
  refused?: true;
};

/** As bytes, since a phone may take back the camera's own file. */
export type PhotoFile = { name: string; type: string; bytes: ArrayBuffer };

/** `skew` is how far the phone's clock was behind when the list came. `wanted` is the older jobs that he asked for. */
export type KeptList = JobList & { skew: number; wanted?: { on: Day; jobs: number[] | "all" } };

interface Stores extends DBSchema {
  events: { key: number; value: Queued; indexes: { key: string } };
  files: { key: string; value: PhotoFile };
  forms: { key: [engineerId: number, callId: number]; value: Form };
  lists: { key: "list"; value: KeptList };
}

const STORES = ["events", "files", "forms", "lists"] as const;

export type Writing = IDBPTransaction<Stores, typeof STORES, "readwrite">;

let opened: Promise<IDBPDatabase<Stores>> | undefined;

export function phoneStore(): Promise<IDBPDatabase<Stores>> {
  const openAgain = (): void => {
    opened?.then((db) => db.close());
    opened = undefined;
  };
  opened ??= openDB<Stores>("callbook-phone", 1, {
    upgrade(db): void {
      db.createObjectStore("events", { keyPath: "place", autoIncrement: true }).createIndex("key", "key", {
        unique: true,
      });
      for (const name of ["files", "lists"] as const) db.createObjectStore(name);
      db.createObjectStore("forms", { keyPath: ["engineerId", "job.id"] });
    },
    // A tab that is left open must not hold up a later release's upgrade.
    blocking: openAgain,
    terminated: openAgain,
  });
  return opened;
}

/** Every tab hears of a change, this one too. */
export const CHANGES = "callbook-phone";

/** All or nothing. Only typing, which comes with every key, does not wait for the disk. */
export async function write(
  work: (tx: Writing) => Promise<unknown>,
  durability: IDBTransactionDurability = "strict",
): Promise<void> {
  const tx = (await phoneStore()).transaction(STORES, "readwrite", { durability });
  await Promise.all([work(tx), tx.done]);
  const channel = new BroadcastChannel(CHANGES);
  channel.postMessage(null);
  channel.close();
}

export const isOwn = ({ engineer }: JobList, engineerId: number): boolean =>
  engineerId === engineer.id || engineer.formerIds.includes(engineerId);

/** The queue and the forms are those of the list's engineer. Anyone else's stay hidden until he signs in again. */
export type Phone = { list: KeptList | null; queue: Queued[]; forms: Form[] };

export async function readPhone(): Promise<Phone> {
  const tx = (await phoneStore()).transaction(STORES);
  const [list, events, forms] = await Promise.all([
    tx.objectStore("lists").get("list"),
    tx.objectStore("events").getAll(),
    tx.objectStore("forms").getAll(),
  ]);
  if (!list) return { list: null, queue: [], forms: [] };
  return {
    list,
    queue: events.filter(({ engineerId }) => isOwn(list, engineerId)),
    forms: forms.filter(({ engineerId }) => engineerId === list.engineer.id),
  };
}

/** Null removes the event, with its file. */
export async function changeEvent(
  tx: Writing,
  key: string,
  change: (event: Queued) => Queued | null,
): Promise<void> {
  const events = tx.objectStore("events");
  const event = await events.index("key").get(key);
  if (!event?.place) return;
  const changed = change(event);
  await (changed
    ? events.put(changed)
    : Promise.all([events.delete(event.place), tx.objectStore("files").delete(key)]));
}

export const FIRST_RELEASE_LIST = "callbook.jobs";

/** Every sign-in does this first, so that the next person never sees the last one's jobs. */
export function forgetJobs(): Promise<void> {
  return write(async (tx) => {
    await tx.objectStore("lists").clear();
    localStorage.removeItem(FIRST_RELEASE_LIST);
  }).catch(() => undefined);
}
