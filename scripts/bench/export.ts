import { deepStrictEqual } from "node:assert";
import { getTableName } from "drizzle-orm";
import type postgres from "postgres";
import { read, utils, write } from "xlsx";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { settings } from "@/lib/platform/settings/settings";
import { columnName, fieldInfo } from "@/lib/service/calls/fields";
import { BATCH_SIZE } from "@/lib/transfer/exports/batches";
import {
  ACTUAL_KIND,
  columnInfo,
  ENGINEER_MOBILE,
  EXPORT_FIELDS,
  type ExportField,
} from "@/lib/transfer/imports/reader/column-fields";
import type { App } from "./app";
import type { PostgresCentre } from "./centre";
import { faster, median, ms, type Pair, printTable, timed } from "./measure";

const ROUNDS = 5;

type Download = { firstBytes: number; total: number; bytes: Buffer };

export async function downloadBatch(app: App, skip: number): Promise<Download> {
  const start = performance.now();
  const reply = await app.api("GET", `calldetails/export?format=xlsx&skip=${skip}`);
  const chunks: Uint8Array[] = [];
  let firstBytes = 0;
  for await (const chunk of reply.body ?? []) {
    firstBytes ||= performance.now() - start;
    chunks.push(chunk);
  }
  return { firstBytes, total: performance.now() - start, bytes: Buffer.concat(chunks) };
}

function cellSql(field: ExportField): string {
  if (field === ENGINEER_MOBILE) return "(select phone from engineers where id = engineer_id)";
  if (field === ACTUAL_KIND) {
    return `case when actual_amount is not null then 'Amount'
      when actual_kind is not null or text_as_amount(actual_receive) between 0 and coalesce(collected, 0) then 'Code' end`;
  }
  const info = fieldInfo(field);
  const column = columnName(field);
  if (info.kind === "master")
    return `(select name from ${getTableName(MASTER_TABLES[info.master].table)} where id = ${column})`;
  if (info.kind === "day") return `${column} - date '1899-12-30'`;
  if (info.kind === "instant")
    return `extract(epoch from (${column} at time zone '${settings().TIME_ZONE}') - timestamp '1899-12-30')::float8 / 86400`;
  return info.kind === "money" ? `${column}::float8` : column;
}

async function buildInMemory(sql: postgres.Sql, skip: number): Promise<unknown[][]> {
  const batch = `select * from calls where deleted_at is null order by id offset ${skip} limit ${BATCH_SIZE}`;
  const rows = await sql.unsafe(`select ${EXPORT_FIELDS.map(cellSql)} from (${batch}) batch`).values();
  const cells = [EXPORT_FIELDS.map((field) => columnInfo(field).label), ...rows];
  write(utils.book_new(utils.aoa_to_sheet(cells, { dense: true })), { type: "buffer", compression: true });
  return cells;
}

function cellsOf(workbook: Buffer): unknown[][] {
  const sheet = read(workbook, { dense: true }).Sheets["Call Details"] ?? {};
  return utils.sheet_to_json(sheet, { header: 1, defval: null });
}

async function memoryGrowth(app: App, work: () => Promise<unknown>): Promise<number> {
  const before = app.residentMegabytes();
  let peak = before;
  const watch = setInterval(() => {
    peak = Math.max(peak, app.residentMegabytes());
  }, 50);
  await work().finally(() => clearInterval(watch));
  return peak - before;
}

export async function benchExport([release, { app, sql, rows }]: Pair<PostgresCentre>): Promise<void> {
  const skips = Array.from({ length: Math.ceil(rows / BATCH_SIZE) }, (_, batch) => batch * BATCH_SIZE);
  await app.page("/admin/dashboard");
  const growth = await memoryGrowth(app, async () => {
    for (const skip of skips) await downloadBatch(app, skip);
  });
  for (const skip of skips.slice(0, ROUNDS)) await downloadBatch(release.app, skip);

  const lines: string[][] = [];
  for (const [name, skip] of Object.entries({ First: 0, Last: skips.at(-1) ?? 0 })) {
    const theirs: number[] = [];
    const ours: Download[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      theirs.push((await downloadBatch(release.app, skip)).total);
      ours.push(await downloadBatch(app, skip));
    }
    const [inMemory, cells] = await timed(() => buildInMemory(sql, skip));
    deepStrictEqual(cellsOf((ours[0] as Download).bytes), cells, "The two workbooks differ");
    lines.push([
      ...faster(`${name} batch`, [theirs, ours.map(({ total }) => total)]),
      ms(median(ours.map(({ firstBytes }) => firstBytes))),
      ms(inMemory),
    ]);
  }
  printTable(
    `Export: the server grew by ${growth.toFixed(0)} MB over all ${skips.length} batches`,
    ["Work", "Release", "Callbook", "Faster", "First bytes", "SheetJS in memory"],
    lines,
  );
}
