import { deepStrictEqual } from "node:assert";
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { getTableName } from "drizzle-orm";
import Papa from "papaparse";
import type postgres from "postgres";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { CALL_FIELDS, columnName, isMasterField } from "@/lib/service/calls/fields";
import type { PostgresCentre } from "./centre";
import { ms, printTable, spread, timed, times, verdict } from "./measure";
import { addCall, FILE_FIELDS, type NamedCall, newCalls, prepareImport } from "./new-calls";

const COLUMNS = FILE_FIELDS.map(columnName);

/** The file for `\copy` has its masters' ids worked out already. */
async function writeCopyFile(sql: postgres.Sql, calls: NamedCall[], file: string): Promise<void> {
  const ids = new Map<string, number>();
  for (const field of FILE_FIELDS.filter(isMasterField)) {
    const table = getTableName(MASTER_TABLES[CALL_FIELDS[field].master].table);
    for (const { id, name } of await sql`select id, name from ${sql(table)}`) ids.set(`${field}:${name}`, id);
  }
  const rows = calls.map((call) => [
    ...FILE_FIELDS.map((field) => (isMasterField(field) ? ids.get(`${field}:${call[field]}`) : call[field])),
    call.closed,
  ]);
  fs.writeFileSync(file, Papa.unparse(rows));
}

/** A digest of the calls of one file, less the two fields that differ between files on purpose. */
async function digest(sql: postgres.Sql, [first]: NamedCall[]): Promise<unknown> {
  const compared = COLUMNS.filter((column) => !["call_number", "contact_number"].includes(column));
  const [row] = await sql.unsafe(
    `select count(*), md5(string_agg(row(${compared}, closed)::text, '' order by id)) from calls where call_number like $1`,
    [`${first?.callNumber?.split("-")[0]}-%`],
  );
  return { ...row };
}

export async function benchImport(
  { app, sql, url, rows }: PostgresCentre,
  psql: string,
  folder: string,
): Promise<void> {
  const count = Math.min(100_000, rows);
  async function settled<Result>(work: () => Promise<Result>): Promise<number> {
    await sql`vacuum calls`;
    await sql`checkpoint`;
    return (await timed(work))[0];
  }

  const small = await settled(prepareImport(app, newCalls(count / 10)));

  const copied = newCalls(count);
  const file = path.join(folder, "copy.csv");
  await writeCopyFile(sql, copied, file);
  const copy = `\\copy calls (${COLUMNS}, closed) from '${file}' csv`;
  const baseline = await settled(() => promisify(execFile)(psql, [url, "-v", "ON_ERROR_STOP=1", "-c", copy]));

  const imported = newCalls(count);
  const send = prepareImport(app, imported);
  const saves: number[] = [];
  const large = await settled(async () => {
    const importing = send().then(() => true);
    while (!(await Promise.race([importing, sleep(250, false)])))
      saves.push((await timed(() => addCall(app)))[0]);
  });
  deepStrictEqual(
    await digest(sql, imported),
    await digest(sql, copied),
    "The import and \\copy stored different calls",
  );

  const perRow = large / (small * 10);
  const slowest = Math.max(...saves);
  printTable(
    "Import",
    ["Work", "Baseline", "Callbook", "Ratio", "Target"],
    [
      [
        `${count} rows, against \`psql \\copy\``,
        ms(baseline),
        ms(large),
        times(large / baseline),
        verdict("at most 2.5×", large / baseline <= 2.5),
      ],
      [
        "Per 1,000 rows, against a tenth of the file",
        ms((small * 10_000) / count),
        ms((large * 1000) / count),
        times(perRow),
        verdict("flat, at most 1.25×", perRow <= 1.25),
      ],
      [
        `${saves.length} saves meanwhile`,
        "",
        `${spread(saves)}, slowest ${ms(slowest)}`,
        "",
        verdict("none waits a tenth of the import", slowest < large / 10),
      ],
    ],
  );
}
