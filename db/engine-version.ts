import fs from "node:fs";
import path from "node:path";

/** The major version of the PostgreSQL inside PGlite. */
export const ENGINE_VERSION = 19;

/** Such a folder cannot even be opened to ask its level. */
export function isOfNewerEngine(folder: string): boolean {
  const file = path.join(/* turbopackIgnore: true */ folder, "PG_VERSION");
  return fs.existsSync(file) && Number(fs.readFileSync(file, "utf8")) > ENGINE_VERSION;
}
