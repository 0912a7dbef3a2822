import type { Db } from "@/db/connection";
import type { MasterKind } from "@/lib/directory/masters/master";
import type { Actor } from "@/lib/platform/access/actor";

/** Runs in the merge's transaction, once everything refers to the value that stays. */
export type MergeListener = (
  db: Db,
  actor: Actor,
  merged: { kind: MasterKind; fromId: number; intoId: number },
) => Promise<void>;

let listeners: MergeListener[] = [];

export function setMergeListeners(all: MergeListener[]): void {
  listeners = all;
}

export const announceMerge: MergeListener = async (db, actor, merged) => {
  for (const listen of listeners) await listen(db, actor, merged);
};
