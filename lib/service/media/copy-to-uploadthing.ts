import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { storedFiles } from "@/db/schema/media";
import { procedure } from "@/lib/platform/access/operation";
import { isRefusal } from "@/lib/platform/access/refusal";
import { STORAGES } from "@/lib/platform/uploaded-files/storage";

type DiskFile = { id: string; location: string; contentType: string };

/** False if this disk does not have the file. */
async function copy(db: Db, { id, location, contentType }: DiskFile): Promise<boolean> {
  const content = await STORAGES.disk.read(location).catch((error) => {
    if (isRefusal(error) && error.problem.kind === "notFound") return null;
    throw error;
  });
  if (!content) return false;
  const bytes = new Uint8Array(await new Response(content).arrayBuffer());
  // An interrupted run may have left a copy under this id.
  await STORAGES.uploadthing.remove([id]);
  const copied = await STORAGES.uploadthing.write(id, bytes, contentType);
  await db
    .update(storedFiles)
    .set({ backEnd: "uploadthing", location: copied })
    .where(eq(storedFiles.id, id));
  return true;
}

/** For a centre that leaves its own server. The disk's files stay, and a second run carries on from the first. */
export const copyFilesToUploadThing = procedure({
  roles: ["system"],
  input: z.object({}),
  async run({ db }): Promise<{ copied: number; missing: number }> {
    const files: DiskFile[] = await db
      .select({ id: storedFiles.id, location: sql<string>`location`, contentType: sql<string>`content_type` })
      .from(storedFiles)
      .where(
        sql`back_end = 'disk' and content_type is not null
          and (call_id is not null or expires_at is null or expires_at > now())`,
      );
    let copied = 0;
    for (const file of files) if (await copy(db, file)) copied += 1;
    return { copied, missing: files.length - copied };
  },
});
