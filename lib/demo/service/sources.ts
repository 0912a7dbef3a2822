import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { importSources } from "@/db/schema/imports";
import type { ValueAnswer } from "@/lib/transfer/imports/answers";
import { matchColumns } from "@/lib/transfer/imports/reader/headings";
import { rememberValues } from "@/lib/transfer/imports/sources/remember";
import { addDays, type Day } from "@/lib/values/day";

const BRAND = "LG";
const PORTAL_DAYS = 7;
export const PORTAL_HEADINGS =
  `Receipt No, Receipt Date, Promise Date, Customer Name, Cellular No, Address, City, Postal Code,
  Product, Serial No, Warranty Flag, Service Type, Status, Symptom, Completion Date`.split(/,\s+/);

const WORDS: ValueAnswer[] = [
  { kind: "product", written: "REF", target: "Refrigerator" },
  { kind: "product", written: "W/M", target: "Washing Machine" },
  { kind: "warranty", written: "In", target: "In Warranty" },
  { kind: "warranty", written: "Out", target: "Out of Warranty" },
  { kind: "jobStatus", written: "Repair Accepted", target: "Open" },
  { kind: "jobStatus", written: "Repair Completed", target: "Closed" },
];

/** One brand's portal, whose last dump knew nothing of what was closed since yesterday. */
export async function addDemoSource(db: Db, today: Day): Promise<void> {
  const fields = matchColumns(PORTAL_HEADINGS, []);
  const [source] = await db
    .insert(importSources)
    .values({
      name: `${BRAND} portal`,
      fileName: "lg.xlsx",
      columns: PORTAL_HEADINGS.map((heading, index) => ({ heading, field: fields[index] })),
      choices: { fillIns: { brandId: BRAND } },
    })
    .returning({ id: importSources.id });
  if (!source) throw new Error("The demo's source was not stored");
  await rememberValues(db, source.id, WORDS);
  await db.execute(sql`
    insert into portal_rows (call_id, source_id, import_id, status, closes, cells, held)
    select id, ${source.id}::int, 0, case when done then 'Repair Completed' else 'Repair Accepted' end, done, '{}', '{}'
    from calls, lateral (select closed and (gd_date < ${addDays(today, -1)}) is true as done) portal
    where call_date >= ${addDays(today, -PORTAL_DAYS)} and brand_id = (select id from brands where name = ${BRAND})`);
}
