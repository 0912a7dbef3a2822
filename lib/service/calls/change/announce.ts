import type { Db } from "@/db/connection";
import type { CallValues } from "../call";
import type { Author } from "./source";

/** What listeners are told of each call, so that a change which does not concern them costs no query. */
export const ANNOUNCED_FIELDS = ["engineerId", "jobStatusId"] as const;

type Announced = Pick<CallValues, (typeof ANNOUNCED_FIELDS)[number]>;

/** `before` is null for a new call. */
export type ChangedCall = { id: number; before: Announced | null; after: Announced };

/** Runs in the change's own transaction, so both commit or neither does. */
export type CallListener = (db: Db, author: Author, changed: ChangedCall[]) => Promise<void>;

let listeners: CallListener[] | undefined;

export function setCallListeners(all: CallListener[]): void {
  listeners = all;
}

export async function announce(db: Db, author: Author, changed: ChangedCall[]): Promise<void> {
  if (!listeners) throw new Error("A program that changes calls must import lib/listeners first");
  if (changed.length === 0) return;
  for (const listen of listeners) await listen(db, author, changed);
}
