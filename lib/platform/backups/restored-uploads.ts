import fs from "node:fs";
import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { fileRefusal, inOneChunk, saveFile } from "@/lib/platform/files/local-files";
import { diskStorage, uploadPath, uploadsFolder } from "@/lib/platform/uploaded-files/disk";

export async function uploadsOnDisk(db: Db): Promise<string[]> {
  const rows = await queryRows<{ id: string }>(
    db,
    sql`select id::text from stored_files where back_end = 'disk'`,
  );
  return rows.map(({ id }) => id);
}

/** An id always names the same bytes, so a backup's uploads can sit beside the present ones until the commit. */
export class RestoredUploads {
  private readonly added: string[] = [];

  async add(id: string, bytes: Uint8Array): Promise<void> {
    await fs.promises.mkdir(uploadsFolder(), { recursive: true, mode: 0o700 }).catch((error) => {
      throw fileRefusal("write", uploadsFolder(), error);
    });
    if (!fs.existsSync(uploadPath(id))) this.added.push(id);
    await saveFile(uploadPath(id), inOneChunk(bytes));
  }

  takeBack(): Promise<void> {
    return diskStorage.remove(this.added);
  }
}
