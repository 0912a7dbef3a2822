import { chunksOf } from "@/lib/platform/files/local-files";
import { packArchive } from "./archive";
import { BackupWriter } from "./backup-writer";
import { WHOLE_FORMAT } from "./format";
import { checkArchive, readBackup } from "./read-backup";

/** A kept backup as one file that needs no other: a daily one gets its uploads put back in. */
export async function* wholeBackup(file: string): AsyncGenerator<Uint8Array> {
  const { storedUploads, ...manifest } = await checkArchive(file);
  if (!storedUploads) return yield* chunksOf(file);
  yield* packArchive(async (add) => {
    const writer = new BackupWriter(add);
    await writer.begin({ ...manifest, format: WHOLE_FORMAT });
    await writer.end((await readBackup(file, ({ name, bytes }) => writer.add(name, bytes))).summary);
  });
}
