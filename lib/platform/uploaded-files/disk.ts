import fs from "node:fs/promises";
import path from "node:path";
import { Readable } from "node:stream";
import { Refusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import type { Storage } from "./storage";

export function uploadsFolder(): string {
  return path.join(/* turbopackIgnore: true */ settings().DATA_DIR, "uploads");
}

export function uploadPath(id: string): string {
  return path.join(/* turbopackIgnore: true */ uploadsFolder(), id);
}

export const diskStorage: Storage = {
  async write(id, bytes) {
    await fs.mkdir(uploadsFolder(), { recursive: true, mode: 0o700 });
    await fs.writeFile(uploadPath(id), bytes, { mode: 0o600, flush: true }).catch(async (error) => {
      // On a full disk, the part that was written holds the last of the space.
      await fs.rm(uploadPath(id), { force: true });
      throw error;
    });
    return id;
  },
  async read(location, range) {
    const file = await fs.open(/* turbopackIgnore: true */ uploadPath(location)).catch((error) => {
      throw error.code === "ENOENT" ? new Refusal("notFound", "The file is missing from storage") : error;
    });
    return Readable.toWeb(file.createReadStream(range)) as ReadableStream<Uint8Array>;
  },
  async remove(ids) {
    await Promise.all(ids.map((id) => fs.rm(uploadPath(id), { force: true })));
  },
};
