import fs from "node:fs/promises";
import { z } from "zod";
import { connection } from "@/db/client";
import { type Snapshot, withSnapshot } from "@/db/snapshot";
import { letOthersFinish } from "@/lib/access/activity";
import { query } from "@/lib/access/operation";
import { uploadPath } from "@/lib/media/storage/disk";
import { fileRefusal } from "@/lib/storage/files";
import { type AddEntry, Checksum, packArchive } from "./archive";
import { FORMAT, MANIFEST, type Manifest, pieceName, SUMMARY, type Summary } from "./format";

const UPLOADS = "uploads on disk";
// A backup is also taken before migrating, so this has to run at every level.
const UPLOADS_QUERY = `select row(location) from stored_files
  where back_end = 'disk' and location is not null and (call_id is not null or expires_at is null or expires_at > now())`;

const asJson = (value: object): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

async function addTable(snapshot: Snapshot, table: string, add: AddEntry): Promise<number> {
  let [rows, pieces] = [0, 0];
  for await (const lines of snapshot.lines(table)) {
    await add(pieceName(table, ++pieces), Buffer.from(`${lines.join("\n")}\n`));
    rows += lines.length;
    await letOthersFinish();
  }
  return rows;
}

async function addUploads(snapshot: Snapshot, add: AddEntry): Promise<Omit<Summary, "rows" | "sha256">> {
  const counts = { uploads: 0, missingUploads: 0 };
  for await (const ids of snapshot.lines(UPLOADS)) {
    for (const id of ids) {
      const bytes = await fs.readFile(/* turbopackIgnore: true */ uploadPath(id)).catch((error) => {
        if (error.code !== "ENOENT") throw fileRefusal("read", uploadPath(id), error);
      });
      if (bytes) await add(`uploads/${id}`, bytes);
      counts[bytes ? "uploads" : "missingUploads"]++;
    }
  }
  return counts;
}

async function addSnapshot(snapshot: Snapshot, addEntry: AddEntry): Promise<Summary> {
  const checksum = new Checksum();
  const add: AddEntry = (name, bytes) => {
    checksum.add(name, bytes);
    return addEntry(name, bytes);
  };
  const { level, tables, sequences } = snapshot;
  const manifest: Manifest = {
    format: FORMAT,
    createdAt: new Date().toISOString(),
    level,
    tables,
    sequences,
  };
  await add(MANIFEST, asJson(manifest));
  const rows: Summary["rows"] = {};
  for (const { name } of tables) rows[name] = await addTable(snapshot, name, add);
  const summary = { rows, ...(await addUploads(snapshot, add)), sha256: checksum.finish() };
  await addEntry(SUMMARY, asJson(summary));
  return summary;
}

/** The bytes of a backup as of the moment that the first is asked for, and then its summary. */
export const streamBackup = query({
  roles: ["admin", "system"],
  input: z.object({}),
  async run(): Promise<{ chunks: AsyncGenerator<Uint8Array, Summary> }> {
    const source = await connection();
    return {
      chunks: packArchive((add) =>
        withSnapshot(source, { [UPLOADS]: UPLOADS_QUERY }, (snapshot) => addSnapshot(snapshot, add)),
      ),
    };
  },
});
