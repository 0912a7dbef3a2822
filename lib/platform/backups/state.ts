import fs from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { tryLock } from "@/db/folder-lock.mjs";
import { inOneChunk, makeFolder, saveFile } from "@/lib/platform/files/local-files";
import { settings } from "@/lib/platform/settings/settings";

// How the backups stand is noted in DATA_DIR, so that no screen waits for a slow drive and a restart forgets nothing.

const stateSchema = z.object({
  /** The newest daily backup that was read back there, and when it was taken. */
  good: z.object({ name: z.string(), at: z.string() }).nullable().default(null),
  /** Since when there has been something to back up. */
  wantedSince: z.string().nullable().default(null),
  failure: z.string().nullable().default(null),
  // The rest is of the second folder.
  folder: z.string().nullable().default(null),
  /** What the folder was on when it was last reached. */
  drive: z.enum(["own", "separate"]).nullable().default(null),
  space: z.object({ free: z.number(), total: z.number() }).nullable().default(null),
});

export type PlaceState = z.infer<typeof stateSchema>;
export type Place = "local" | "copy";

export const NO_STATE: PlaceState = stateSchema.parse({});

// The timer and the screens are in different bundles.
const shared = globalThis as { callbookUnsavedStates?: Map<string, PlaceState> };
shared.callbookUnsavedStates ??= new Map();
/** A full disk cannot take the note that says so. */
const unsaved = shared.callbookUnsavedStates;

function inStateFolder(name: string): string {
  return path.join(/* turbopackIgnore: true */ settings().DATA_DIR, "backup-state", name);
}

export async function readState(place: Place): Promise<PlaceState> {
  const file = inStateFolder(`${place}.json`);
  try {
    return (
      unsaved.get(file) ??
      stateSchema.parse(JSON.parse(await fs.readFile(/* turbopackIgnore: true */ file, "utf8")))
    );
  } catch {
    return NO_STATE;
  }
}

export async function noteState(place: Place, changes: Partial<PlaceState>): Promise<void> {
  const file = inStateFolder(`${place}.json`);
  const before = await readState(place);
  const state = { ...before, ...changes };
  if (JSON.stringify(state) === JSON.stringify(before) && !unsaved.has(file)) return;
  try {
    await makeFolder(path.dirname(file));
    await saveFile(file, inOneChunk(Buffer.from(JSON.stringify(state))));
    unsaved.delete(file);
  } catch {
    unsaved.set(file, state);
  }
}

/** Servers on one PostgreSQL share a DATA_DIR. While one of them works on a place, the others leave it alone. */
export async function ifNoOneElseIs(place: Place, work: () => Promise<void>): Promise<void> {
  const release = await tryLock(inStateFolder(`${place}.lock`));
  if (release) await work().finally(release);
}
