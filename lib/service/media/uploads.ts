import { and, eq, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { storedFiles } from "@/db/schema/media";
import type { SignedIn } from "@/lib/platform/access/actor";
import { command, procedure } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { type BackEnd, currentBackEnd, STORAGES } from "@/lib/platform/uploaded-files/storage";
import { checkContent, checkSize, readWithinLimit } from "./check-content";
import { fileIdInput, fileNameInput, purposeInput } from "./inputs";
import type { MediaFile, Purpose } from "./media-file";
import { UPLOADERS, waitingUploadOf } from "./ownership";

const announced = z.object({ purpose: purposeInput, name: fileNameInput });

type Reservation = { purpose: Purpose; name: string; backEnd: BackEnd };

async function reserve(db: Db, actor: SignedIn, file: Reservation): Promise<string> {
  const id = crypto.randomUUID();
  await db.insert(storedFiles).values({ ...file, id, uploaderRole: actor.role, uploaderId: actor.id });
  return id;
}

/** Stores a file that came through this server. It is its uploader's until a save attaches it. */
export const uploadFile = procedure({
  roles: UPLOADERS,
  input: announced.extend({ content: z.instanceof(ReadableStream<Uint8Array>).nullable() }),
  async run({ db, actor, input: { purpose, name, content } }): Promise<MediaFile> {
    const bytes = await readWithinLimit(content);
    const contentType = await checkContent(purpose, bytes);
    const backEnd = currentBackEnd();
    const id = await reserve(db, actor, { purpose, name, backEnd });
    const location = await STORAGES[backEnd].write(id, bytes, contentType);
    await db
      .update(storedFiles)
      .set({ location, contentType, size: bytes.byteLength })
      .where(eq(storedFiles.id, id));
    return { id, name, contentType };
  },
});

/** Returns the id under which the browser may send one file straight to UploadThing. */
export const allowDirectUpload = command({
  roles: UPLOADERS,
  input: announced.extend({ size: z.int().min(0) }),
  async run({ db, actor, input: { size, ...file } }): Promise<string> {
    checkSize(size);
    return reserve(db, actor, { ...file, backEnd: "uploadthing" });
  },
});

/** Reads back what really arrived, since all that the browser said of it may be untrue. */
export const confirmDirectUpload = procedure({
  roles: ["system"],
  input: z.object({ id: fileIdInput, location: z.url().max(2048) }),
  async run({ db, input: { id, location } }): Promise<MediaFile> {
    const [file] = await db.select().from(storedFiles).where(eq(storedFiles.id, id));
    if (!file) throw new Refusal("notFound", "The upload took too long. Try again.");
    if (file.contentType) return { id, name: file.name, contentType: file.contentType };

    const unchecked = and(eq(storedFiles.id, id), isNull(storedFiles.contentType));
    try {
      const bytes = await readWithinLimit(await STORAGES[file.backEnd].read(location));
      const contentType = await checkContent(file.purpose, bytes);
      await db.update(storedFiles).set({ location, contentType, size: bytes.byteLength }).where(unchecked);
      return { id, name: file.name, contentType };
    } catch (error) {
      await db.update(storedFiles).set({ expiresAt: sql`now()` }).where(unchecked);
      throw error;
    }
  },
});

/** Gives up an upload that was never saved. */
export const discardUpload = command({
  roles: UPLOADERS,
  input: z.object({ id: fileIdInput }),
  async run({ db, actor, input }): Promise<void> {
    await db
      .update(storedFiles)
      .set({ expiresAt: sql`now()` })
      .where(and(eq(storedFiles.id, input.id), waitingUploadOf(actor)));
  },
});
