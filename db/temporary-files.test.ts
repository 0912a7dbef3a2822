import fs from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { onPostgres } from "@/lib/testing/database";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { queryRows } from "./connection";
import { openEmbedded } from "./embedded";

const namesIn = (folder) =>
  fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => path.basename(file));

test.skipIf(onPostgres)("a start removes the temporary files that a kill left", async () => {
  const folder = path.join(scratchFolder(), "database");
  const killed = path.join(scratchFolder(), "database");
  const first = await openEmbedded(folder);
  await first.db.execute(sql`create table notes as select 'kept' as text`);
  await first.db.transaction(async (tx) => {
    await tx.execute(sql`set local work_mem = '64kB'`);
    await tx.execute(sql`create temporary table work on commit drop as select generate_series(1, 20000) n`);
    await tx.execute(sql`declare sorted cursor for select n from work order by -n`);
    await tx.execute(sql`fetch sorted`);
    // The folder as a kill at this moment would leave it.
    fs.cpSync(folder, killed, { recursive: true });
    await tx.execute(sql`close sorted`);
  });
  await first.close();
  const isLeftOver = (name) => /^(pgsql_tmp\d|t\d)/.test(name);
  expect(namesIn(killed).filter(isLeftOver).sort().join()).toMatch(/^pgsql_tmp.*,t\d/);

  const second = await openEmbedded(killed);
  expect(namesIn(killed).filter(isLeftOver)).toEqual([]);
  await second.db.execute(sql`create temporary table work as table notes`);
  expect(await queryRows(second.db, sql`table work`)).toEqual([{ text: "kept" }]);
  await second.close();
});
