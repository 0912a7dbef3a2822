import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { callHistory } from "@/db/schema/call-history";
import { calls } from "@/db/schema/calls";
import { storedFiles } from "@/db/schema/media";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import type { MediaDelta, MediaFile } from "@/lib/service/media/media-file";
import { waitingUploadOf } from "@/lib/service/media/ownership";
import { changeCalls } from "./change/write-calls";

/** In a history row this key's `from` names the removed files and its `to` the added ones. */
export const MEDIA_HISTORY_KEY = "service_images";

/** A column for a select from `calls`. */
export function mediaOfCall(): SQL<MediaFile[]> {
  return sql`coalesce((
    select json_agg(json_build_object('id', f.id, 'name', f.name, 'contentType', f.content_type) order by f.position)
    from stored_files f where f.call_id = calls.id
  ), '[]')`;
}

const namesOf = (files: { name: string }[]): string | null =>
  files.map(({ name }) => name).join(", ") || null;

/** Gives the actor's uploads to a call, all or none, and returns their names. */
export async function attachUploads(
  db: Db,
  actor: Actor,
  callId: number,
  ids: string[],
): Promise<string | null> {
  if (ids.length === 0) return null;
  const attached = await db
    .update(storedFiles)
    .set({ callId, expiresAt: sql`now()` })
    .where(and(inArray(storedFiles.id, ids), eq(storedFiles.purpose, "call"), waitingUploadOf(actor)))
    .returning({ name: storedFiles.name });
  if (attached.length === new Set(ids).size) return namesOf(attached);
  throw new Refusal("conflict", "An uploaded file is no longer available. Remove it and add it again.");
}

/**
 * Changes the files of a call that this transaction has locked, and records it. What is already so is
 * skipped, so a repeated save is harmless. `versionRaised` says that the save has updated the call's row.
 */
export async function changeCallMedia(
  db: Db,
  actor: Actor,
  call: { id: number; media: MediaFile[] },
  { add, remove }: MediaDelta,
  versionRaised = false,
): Promise<void> {
  const fresh = add.filter((id) => !call.media.some((file) => file.id === id));
  const removed = call.media.filter(({ id }) => remove.includes(id));
  if (fresh.length + removed.length === 0) return;

  const added = await attachUploads(db, actor, call.id, fresh);
  await db
    .update(storedFiles)
    .set({ callId: null })
    .where(and(eq(storedFiles.callId, call.id), inArray(storedFiles.id, remove)));
  await db.insert(callHistory).values({
    callId: call.id,
    action: "updated",
    actorRole: actor.role,
    actorId: actor.id,
    actorName: actor.name,
    changes: { [MEDIA_HISTORY_KEY]: { from: namesOf(removed), to: added } },
  });
  if (versionRaised) return;
  await changeCalls(db, { actor }, { set: { version: sql`version + 1` }, where: eq(calls.id, call.id) });
}
