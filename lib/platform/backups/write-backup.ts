import { z } from "zod";
import { connection } from "@/db/client";
import { keepingFiles, type Snapshot, withSnapshot } from "@/db/snapshot";
import { letOthersFinish } from "@/lib/platform/access/activity";
import { query } from "@/lib/platform/access/operation";
import { uploadPath } from "@/lib/platform/uploaded-files/disk";
import { type AddEntry, packArchive } from "./archive";
import { BackupWriter } from "./backup-writer";
import { inDownloadTurn } from "./download-turns";
import { DAILY_FORMAT, pieceName, type StoredUpload, type Summary, WHOLE_FORMAT } from "./format";
import { isStored, readIfPresent, storeUpload } from "./stored-uploads";

type Chunks = AsyncGenerator<Uint8Array, Summary>;
type Tables = { rows: Summary["rows"]; uploadIds: string[] };

const UPLOADS = "uploads on disk";
// A backup is also taken before migrating, so this has to run at every level.
const UPLOADS_QUERY = `select row(location) from stored_files
  where back_end = 'disk' and location is not null and (call_id is not null or expires_at is null or expires_at > now())`;

async function inSnapshot<Result>(
  read: (snapshot: Snapshot, uploadIds: string[]) => Promise<Result>,
): Promise<Result> {
  return withSnapshot(await connection(), { [UPLOADS]: UPLOADS_QUERY }, async (snapshot) => {
    const uploadIds: string[] = [];
    for await (const ids of snapshot.lines(UPLOADS)) uploadIds.push(...ids);
    return read(snapshot, uploadIds);
  });
}

async function addTables(
  snapshot: Snapshot,
  writer: BackupWriter,
  storedUploads?: StoredUpload[],
): Promise<Summary["rows"]> {
  const { level, tables, sequences, takenAt: createdAt } = snapshot;
  const format = storedUploads ? DAILY_FORMAT : WHOLE_FORMAT;
  await writer.begin({ format, createdAt, level, tables, sequences, storedUploads });
  const rows: Summary["rows"] = {};
  for (const { name } of tables) {
    let [count, pieces] = [0, 0];
    for await (const lines of snapshot.lines(name)) {
      await writer.add(pieceName(name, ++pieces), Buffer.from(`${lines.join("\n")}\n`));
      count += lines.length;
      await letOthersFinish();
    }
    rows[name] = count;
  }
  return rows;
}

async function endWithUploads(writer: BackupWriter, { rows, uploadIds }: Tables): Promise<Summary> {
  let uploads = 0;
  for (const id of uploadIds) {
    const bytes = await readIfPresent(uploadPath(id));
    if (!bytes) continue;
    await writer.add(`uploads/${id}`, bytes);
    uploads++;
  }
  return writer.end({ rows, uploads, missingUploads: uploadIds.length - uploads });
}

/** The snapshot stays open to the end, which keeps a server in another process from deleting an upload. */
function writeFile(add: AddEntry): Promise<Summary> {
  const writer = new BackupWriter(add);
  return inSnapshot(async (snapshot, uploadIds) =>
    endWithUploads(writer, { rows: await addTables(snapshot, writer), uploadIds }),
  );
}

/** The tables are read at the database's pace and wait, compressed, in memory. Only uploads go at the client's. */
function download(): Chunks {
  return packArchive((add, runAhead) =>
    keepingFiles(async () => {
      const writer = new BackupWriter(add);
      const readTables = (): Promise<Tables> =>
        inSnapshot(async (snapshot, uploadIds) => ({ rows: await addTables(snapshot, writer), uploadIds }));
      return endWithUploads(writer, await runAhead(() => inDownloadTurn(readTables)));
    }),
  );
}

/** The bytes of a whole backup as of the moment that the first is asked for, and then its summary. */
export const streamBackup = query({
  roles: ["admin", "system"],
  input: z.object({}),
  async run({ actor }): Promise<{ chunks: Chunks }> {
    return { chunks: actor.role === "admin" ? download() : packArchive(writeFile) };
  },
});

/** Stores the uploads in `folder` and only lists them. Those `known` from the last backup need not be read again. */
export function streamDailyBackup(folder: string, known: Map<string, StoredUpload>): Chunks {
  async function store(id: string): Promise<StoredUpload | undefined> {
    const upload = known.get(id);
    if (upload && (await isStored(folder, upload))) return upload;
    const bytes = await readIfPresent(uploadPath(id));
    return bytes && storeUpload(folder, id, bytes);
  }
  return packArchive((add) =>
    inSnapshot(async (snapshot, uploadIds) => {
      const stored: StoredUpload[] = [];
      for (const id of uploadIds) {
        const upload = await store(id);
        if (upload) stored.push(upload);
      }
      const writer = new BackupWriter(add);
      const rows = await addTables(snapshot, writer, stored);
      return writer.end({ rows, uploads: stored.length, missingUploads: uploadIds.length - stored.length });
    }),
  );
}
