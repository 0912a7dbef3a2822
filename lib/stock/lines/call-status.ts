import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { readStatuses } from "@/lib/directory/masters/statuses";
import type { Actor } from "@/lib/platform/access/actor";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { WAITS_FOR_PART } from "@/lib/service/visits/state";
import { isAwaited, type PartLine } from "./line";
import { IS_PENDING, selectLines } from "./select-lines";

/** Hears, in the same transaction, that a call's last part has come. These lines wait in the store. */
export type ReadyListener = (db: Db, toCollect: PartLine[]) => Promise<void>;

let listeners: ReadyListener[] = [];

export function setReadyListeners(all: ReadyListener[]): void {
  listeners = all;
}

export async function startWait(db: Db, actor: Actor, callId: number): Promise<void> {
  const pending = (await readStatuses(db)).find(({ meaning, active }) => meaning === "partPending" && active);
  if (!pending) return;
  const change = { set: { jobStatusId: pending.id }, where: sql`calls.id = ${callId}` };
  await changeCalls(db, { actor, source: "parts" }, change);
}

/** A call that awaits nothing more leaves Part Pending. Its visit has ended, so that puts it in the board's tray. */
export async function endWait(db: Db, actor: Actor, callId: number): Promise<void> {
  const lines = await selectLines(db, sql`l.call_id = ${callId} and ${IS_PENDING}`);
  if (lines.some(({ state }) => isAwaited(state))) return;
  const jobStatusId = sql`(select id from job_statuses
    where meaning = 'open' or (meaning = 'assigned' and active and calls.engineer_id is not null)
    order by meaning limit 1)`;
  const change = { set: { jobStatusId }, where: sql`calls.id = ${callId} and ${WAITS_FOR_PART}` };
  await changeCalls(db, { actor, source: "parts" }, change);
  const toCollect = lines.filter(({ state }) => state === "received");
  if (toCollect.length > 0) for (const listen of listeners) await listen(db, toCollect);
}
