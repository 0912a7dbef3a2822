import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { jobEvents } from "@/db/schema/phones";
import { partLines, parts } from "@/db/schema/stock";
import type { Actor } from "@/lib/platform/access/actor";
import { addRequest } from "@/lib/stock/lines/ask";
import type { Day } from "@/lib/values/day";
import { exact, isCounted } from "@/lib/values/quantity";
import type { AskPartDeed } from "./job-event";

// The conditions here read a row of `part_lines` called `l`. Whoever writes holds the stock's lock and the call's.

/** A line of the office's that also stands for his request has his event's key, but not his name. */
export const isAskedBy = (engineerId: number): SQL => sql`exists (select from job_events
  where key = l.event_key and job_events.engineer_id = ${engineerId} and engineer_name = l.asked_by_name)`;

export const ASKED_SINCE_STEP = sql`l.created_at >= (
  select max(at) from call_history h where h.call_id = l.call_id and h.changes #>> '{visit,deed}' = 'needsPart')`;

/** `seen` is when the server read the list that he was looking at, in milliseconds. */
export type PhoneRequest = { callId: number; key: string; day: Day; seen: number; deed: AskPartDeed };

/** He may have phoned it in. Each line that the office added unseen stands for one request, and this gives what is left. */
export async function joinOfficeLine(db: Db, { callId, key, seen, deed }: PhoneRequest): Promise<number> {
  const [joined] = await db
    .update(partLines)
    .set({ eventKey: key })
    .where(sql`id = (select min(id) from part_lines
      where call_id = ${callId} and event_key is null and state not in ('cancelled', 'returned')
        and (asked_by_name is not null or state = 'issued') and extract(epoch from created_at) * 1000 > ${seen}::float8
        and (part_id = ${deed.partId ?? 0} or lower(words) = lower(${deed.name})))`)
    .returning({ quantity: partLines.quantity });
  return Math.max(0, exact(deed.quantity - (joined?.quantity ?? 0)));
}

/** What the catalogue no longer allows is asked for in words, for the store to name. */
export async function raiseRequest(
  db: Db,
  actor: Actor,
  { callId, key, day, deed: { partId, name, quantity } }: Omit<PhoneRequest, "seen">,
): Promise<void> {
  const [part] = await db
    .select({ unit: parts.unit })
    .from(parts)
    .where(and(eq(parts.id, partId ?? 0), eq(parts.active, true)));
  const isAllowed = part && (Number.isInteger(quantity) || !isCounted(part.unit));
  const named = isAllowed ? { partId, words: null } : { partId: null, words: name };
  await addRequest(db, actor, { callId, ...named, quantity, eventKey: key, day });
}

/** A request that waits for the office has no line yet, so its event remembers the photo. */
export async function attachPhoto(db: Db, callId: number, key: string, photoId: string): Promise<void> {
  await db
    .update(partLines)
    .set({ photoId: sql`(select id from stored_files where id = ${photoId} and call_id = ${callId})` })
    .where(and(eq(partLines.callId, callId), eq(partLines.eventKey, key)));
  await db
    .update(jobEvents)
    .set({ deed: sql`deed || jsonb_build_object('photoId', ${photoId}::text)` })
    .where(and(eq(jobEvents.callId, callId), eq(jobEvents.key, key), sql`deed ->> 'kind' = 'askPart'`));
}
