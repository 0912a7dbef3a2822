// A database of its own, so that the queue's keeps its version and is never held up by these megabytes.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { PhoneCatalogue } from "@/lib/field/engineer-jobs/job-parts";
import { ask } from "@/lib/field/phone-queue/request";

interface Stores extends DBSchema {
  catalogue: { key: "stamp" | "json"; value: string };
}

const PATIENCE_MS = 120_000;

async function withStore<Result>(work: (db: IDBPDatabase<Stores>) => Promise<Result>): Promise<Result> {
  const db = await openDB<Stores>("callbook-parts", 1, {
    upgrade: (made): void => void made.createObjectStore("catalogue"),
  });
  return work(db).finally(() => db.close());
}

export async function readCatalogue(): Promise<PhoneCatalogue | null> {
  return JSON.parse((await withStore((db) => db.get("catalogue", "json"))) ?? "null");
}

async function fetchUnlessKept(stamp: string): Promise<void> {
  if ((await withStore((db) => db.get("catalogue", "stamp"))) === stamp) return;
  const catalogue = (await ask<{ data?: PhoneCatalogue }>("/screen/phoneCatalogue", PATIENCE_MS))?.body?.data;
  if (!catalogue) return;
  await withStore((db) => {
    const { store, done } = db.transaction("catalogue", "readwrite");
    return Promise.all([
      store.put(JSON.stringify(catalogue), "json"),
      store.put(catalogue.stamp ?? "", "stamp"),
      done,
    ]);
  });
}

let underWay: Promise<void> | undefined;

/** With no signal or no room, the kept one stays. */
export function refreshCatalogue(stamp: string | null | undefined): Promise<void> {
  if (!stamp) return Promise.resolve();
  underWay ??= fetchUnlessKept(stamp)
    .catch(() => undefined)
    .finally(() => {
      underWay = undefined;
    });
  return underWay;
}
