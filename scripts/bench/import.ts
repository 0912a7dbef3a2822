import { deepStrictEqual } from "node:assert";
import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { getTableName } from "drizzle-orm";
import Papa from "papaparse";
import type postgres from "postgres";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { CALL_FIELDS, columnName, isMasterField } from "@/lib/service/calls/fields";
import { formatCount } from "@/lib/values/text";
import type { Centre, PostgresCentre } from "./centre";
import { median, ms, type Pair, printTable, timed, times, waitsDuring } from "./measure";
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

type Run = { total: number; waits: number[] };

/** Someone adds a call four times a second meanwhile. */
async function importWhileSaving({ app }: Centre, calls: NamedCall[]): Promise<Run> {
  const importing = timed(prepareImport(app, calls));
  const waits = await waitsDuring(importing, 250, () => addCall(app));
  return { total: (await importing)[0], waits };
}

const HEADINGS = ["Work", "Release", "Callbook", "Faster"];

function compared(count: number, runs: Pair<Run[]>): string[][] {
  const line = (name: string, figure: (run: Run) => number): string[] => {
    const [theirs = 0, ours = 0] = runs.map((side) => median(side.map(figure)));
    return [name, ms(theirs), ms(ours), times(theirs / ours)];
  };
  return [
    line(`${formatCount(count)} rows`, ({ total }) => total),
    line("The longest wait of a save meanwhile", ({ waits }) => Math.max(...waits)),
  ];
}

export async function benchImport(pair: Pair<PostgresCentre>, psql: string, folder: string): Promise<void> {
  const [release, current] = pair;
  const { sql, url, rows } = current;
  const count = Math.min(100_000, rows);
  /** No side pays for what the one before it left undone. */
  async function settled<Result>(work: () => Promise<Result>): Promise<Result> {
    for (const side of pair) await side.sql`vacuum (analyze)`;
    await sql`checkpoint`;
    return work();
  }

  const lines: string[][] = [];
  let imported: NamedCall[] = [];
  for (const size of [count / 10, count]) {
    imported = newCalls(size);
    const theirs = await settled(() => importWhileSaving(release, imported));
    const ours = await settled(() => importWhileSaving(current, imported));
    lines.push(...compared(size, [[theirs], [ours]]));
  }

  const copied = newCalls(count);
  const file = path.join(folder, "copy.csv");
  await writeCopyFile(sql, copied, file);
  const copy = `\\copy calls (${COLUMNS}, closed) from '${file}' csv`;
  const [copying] = await settled(() =>
    timed(() => promisify(execFile)(psql, [url, "-v", "ON_ERROR_STOP=1", "-c", copy])),
  );
  const stored = await digest(sql, imported);
  deepStrictEqual(stored, await digest(sql, copied), "The import and \\copy stored different calls");
  printTable("Import", HEADINGS, [...lines, ["The same by `psql \\copy`", "", ms(copying), ""]]);
}

const EMBEDDED_ROUNDS = 3;

export async function benchEmbeddedImport([release, current]: Pair<Centre>): Promise<void> {
  const count = current.rows / 10;
  const runs: Pair<Run[]> = [[], []];
  for (let round = 0; round < EMBEDDED_ROUNDS; round++) {
    const calls = newCalls(count);
    runs[0].push(await importWhileSaving(release, calls));
    runs[1].push(await importWhileSaving(current, calls));
  }
  printTable(
    `Import on the embedded database, the median of ${EMBEDDED_ROUNDS}`,
    HEADINGS,
    compared(count, runs),
  );
}
