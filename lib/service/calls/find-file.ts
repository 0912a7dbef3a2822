import { and, eq, exists, or, sql } from "drizzle-orm";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { storedFiles } from "@/db/schema/media";
import { lookupKeyInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { type ByteRange, STORAGES } from "@/lib/platform/uploaded-files/storage";
import { fileIdInput } from "@/lib/service/media/inputs";
import type { MediaFile } from "@/lib/service/media/media-file";
import { UPLOADERS, waitingUploadOf } from "@/lib/service/media/ownership";
import { callCondition } from "./filter";

export type ReadableFile = MediaFile & {
  size: number;
  read: (range?: ByteRange) => Promise<ReadableStream<Uint8Array>>;
};

function fileNotFound(): Refusal {
  return new Refusal("notFound", "File not found. It may have been removed.");
}

export function readableFile(file: typeof storedFiles.$inferSelect | undefined): ReadableFile {
  if (!file?.location || !file.contentType || !file.size) throw fileNotFound();
  const { id, name, contentType, size, backEnd, location } = file;
  return { id, name, contentType, size, read: (range) => STORAGES[backEnd].read(location, range) };
}

/** A file of a call that the actor may see, their own unsaved upload, or for an admin a late photo of an erased call. */
export const findFile = query({
  roles: UPLOADERS,
  input: z.object({ id: lookupKeyInput }),
  async run({ db, actor, input: { id } }): Promise<ReadableFile> {
    if (!fileIdInput.safeParse(id).success) throw fileNotFound();
    const inBin = actor.role === "admin" ? callCondition(actor, { inBin: true }) : undefined;
    const visibleCall = db
      .select({ id: calls.id })
      .from(calls)
      .where(and(eq(calls.id, storedFiles.callId), or(callCondition(actor), inBin)));
    const waitsForOffice = sql`exists (select from job_events
      where reason is not null and decision is null and deed ->> 'fileId' = ${id})`;
    const [file] = await db
      .select()
      .from(storedFiles)
      .where(
        and(eq(storedFiles.id, id), or(exists(visibleCall), waitingUploadOf(actor), inBin && waitsForOffice)),
      );
    return readableFile(file);
  },
});
