import { Refusal } from "@/lib/platform/access/refusal";
import { saveFile } from "@/lib/platform/files/local-files";
import { checkArchive } from "./read-backup";

/** The file gets its name only once it has been read back and found sound. */
export function saveBackup<Result>(
  file: string,
  chunks: AsyncGenerator<Uint8Array, Result>,
): Promise<Result> {
  return saveFile(file, chunks, async (draft) => {
    await checkArchive(draft).catch(() => {
      throw new Refusal("unavailable", `${file} did not read back as it was written.`);
    });
  });
}
