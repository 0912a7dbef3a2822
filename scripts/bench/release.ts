import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { advanceSequences, listTables, quoted } from "@/db/catalogue";
import { type Connection, inLane } from "@/db/connection";
import { copyCsv } from "@/db/copy";
import { migrateTo } from "@/db/migration-level";
import { reloadTables } from "@/db/reload";
import { withSnapshot } from "@/db/snapshot";

/** The first release, which every comparison is made with, and the number of its migrations. */
export const RELEASE = { commit: "a817975", level: 6 };

/** The calls and all that they refer to or bring with them. */
const COPIED = [
  ...["admins", "team_leaders", "engineers", "brands", "products", "warranties", "service_types"],
  ...["job_statuses", "business", "customers", "calls", "call_history"],
];

/** What the release would have stored, where it has another column or fewer values. */
const RELEASE_ONLY: Record<string, Record<string, string>> = {
  job_statuses: { meaning: "case when meaning in ('open', 'assigned') then meaning end" },
  calls: {
    collected_by_id: "case when collected <> 0 then engineer_id end",
    collected_on: "case when collected <> 0 then coalesce(gd_date, call_date) end",
  },
};

/** Builds the release from this repository's history, unless `folder` has it already. */
export function buildRelease(folder: string): void {
  if (!fs.existsSync(path.join(folder, "package.json"))) {
    fs.mkdirSync(folder, { recursive: true });
    const archive = execFileSync("git", ["archive", RELEASE.commit], { maxBuffer: 2 ** 28 });
    execFileSync("tar", ["-x"], { cwd: folder, input: archive });
  }
  execFileSync("npm", ["run", "--silent", "build"], { cwd: folder, stdio: ["ignore", 2, 2] });
}

/** Gives an empty database the release's tables, and the same people, masters and calls as `source`. */
export async function copyForRelease(source: Connection, target: Connection): Promise<void> {
  const current = await listTables(source.db);
  await inLane(target, "long").transaction(async (tx) => {
    await migrateTo(tx, RELEASE.level);
    const all = await listTables(tx);
    const tables = all
      .filter(({ name }) => COPIED.includes(name))
      .map(({ name, columns }) => {
        const kept = current.find((table) => table.name === name)?.columns ?? [];
        const own = RELEASE_ONLY[name] ?? {};
        const shared = columns.filter((column) => kept.includes(column) && !(column in own));
        const query = `select row(${[quoted(...shared), ...Object.values(own)]}) from ${name}`;
        return { name, columns: [...shared, ...Object.keys(own)], query };
      });
    const queries = Object.fromEntries(tables.map(({ name, query }) => [`release ${name}`, query]));
    const names = all.map(({ name }) => name);
    await reloadTables(tx, names, () =>
      withSnapshot(source, queries, async ({ lines, sequences }) => {
        for (const table of tables) {
          for await (const piece of lines(`release ${table.name}`))
            await copyCsv(tx, table, Buffer.from(`${piece.join("\n")}\n`));
        }
        await advanceSequences(tx, sequences);
      }),
    );
    await tx.execute(`do $$ begin
      execute 'insert into call_counts ' || counting_query('calls', 1); perform fold_call_counts(); end $$`);
  });
}
