import type { Db } from "@/db/connection";

/**
 * What happens to a call without changing a field of it. `slot` is announced just before the visit gets its new one.
 * `answer` is the customer's to the latest estimate, unless the engineer took it himself.
 */
export type CallDeed = "slot" | "onTheWay" | "estimate" | "answer" | "bill";

/** Runs in the deed's own transaction, with the calls locked. */
export type DeedListener = (db: Db, deed: CallDeed, callIds: number[]) => Promise<void>;

let listeners: DeedListener[] = [];

export function setDeedListeners(all: DeedListener[]): void {
  listeners = all;
}

export async function announceDeed(db: Db, deed: CallDeed, callIds: number[]): Promise<void> {
  if (callIds.length > 0) for (const listen of listeners) await listen(db, deed, callIds);
}
