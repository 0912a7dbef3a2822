import fs from "node:fs";
import { sql } from "drizzle-orm";
import { strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { utils, write } from "xlsx";
import { queryRows } from "@/db/connection";
import { prepareRows } from "@/lib/transfer/imports/reader/pieces";
import { proposePlan } from "@/lib/transfer/imports/reader/plan";
import { readTables } from "@/lib/transfer/imports/reader/tables";
import { testDb } from "./database";

export const fileOf = (content, name = "calls.csv") => ({
  name,
  bytes: new Uint8Array(Buffer.from(content)),
});

export const sampleFile = (name) => fileOf(fs.readFileSync(`lib/testing/samples/${name}`), name);

const VALID_ROW = {
  "Call Number": "A-1",
  "Call Date": "2026-03-01",
  Brand: "Voltas",
  "Customer Name": "Asha Banerjee",
  Mobile: "9000000001",
  Product: "Split AC",
  Warranty: "AMC",
  "Service Type": "Service",
  Status: "Open",
};

/** A CSV file of valid rows, each changed by one of the arguments. */
export function csvOf(...changes) {
  const rows = changes.map((change) => ({ ...VALID_ROW, ...change }));
  return fileOf(Papa.unparse(rows, { columns: [...new Set(rows.flatMap(Object.keys))] }));
}

export const SHEET = "xl/worksheets/sheet1.xml";

/** A workbook whose one sheet has this XML for its rows. */
export function workbookWith(rows, after = "") {
  const parts = unzipSync(
    write(utils.book_new(utils.aoa_to_sheet([[1]])), { type: "buffer", bookType: "xlsx" }),
  );
  const sheet = strToU8(`<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`);
  return fileOf(zipSync({ ...parts, [SHEET]: sheet }, { level: 1 }), "calls.xlsx");
}

/** Every call by column name, oldest first, with names in place of ids. */
export async function storedCalls() {
  const rows = await queryRows(
    await testDb(),
    sql`select (to_jsonb(c) - '{id,created_at,brand_id,product_id,warranty_id,service_type_id,job_status_id,engineer_id}'::text[]
      || jsonb_build_object('brand', b.name, 'product', p.name, 'warranty', w.name, 'service_type', t.name,
        'job_status', s.name, 'engineer', e.name))::text as call
      from calls c join brands b on b.id = brand_id join products p on p.id = product_id
      join warranties w on w.id = warranty_id join service_types t on t.id = service_type_id
      join job_statuses s on s.id = job_status_id left join engineers e on e.id = engineer_id order by c.id`,
  );
  return rows.map(({ call }) => JSON.parse(call));
}

/** Reads a file by the plan that it suggests. */
export async function prepareFile(file) {
  const tables = await readTables(file);
  return prepareRows(tables, proposePlan(tables));
}
