import fs from "node:fs";
import path from "node:path";

/** What a large sort spills into, and the files of a temporary table. A lasting table's name is only digits. */
const TEMPORARY = /^(pgsql_tmp|t\d+_\d)/;

/**
 * Removes what a killed import, undo or query left in the embedded database's folder. A PostgreSQL server does this
 * as it starts, but PGlite runs without that part. Call it only while holding the folder's lock, before a start.
 */
export function removeTemporaryFiles(folder: string): void {
  const base = path.join(/* turbopackIgnore: true */ folder, "base");
  for (const inner of fs.readdirSync(base, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const place = path.join(base, inner.name);
    for (const name of fs.readdirSync(place).filter((each) => TEMPORARY.test(each))) {
      fs.rmSync(path.join(place, name), { recursive: true, force: true });
    }
  }
}
