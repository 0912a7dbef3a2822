import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { masterIdOf } from "../look-up";

/** What tells two jobs of one customer and day apart, the surest first. */
const TELLTALES: SQL[] = [
  sql`lower(concat_ws(' ', indoor_serial, customer_name, address, remarks))`,
  sql`lower(concat_ws(' ', indoor_serial, customer_name, address))`,
  sql`lower(concat_ws(' ', indoor_serial, customer_name))`,
  sql`coalesce(lower(indoor_serial), '')`,
  sql`''::text`,
];

/**
 * Makes a row with an unknown number the duplicate of a call that has none, with the same mobile, date, brand and
 * product. They pair one to one, leaving out calls that a row with no number has claimed.
 */
export async function adoptUnnumbered(db: Db): Promise<void> {
  const waiting = sql`outcome = 'new' and call_number is not null and has_unnumbered`;
  const candidates = await queryRows(db, sql`select line from classified where ${waiting} limit 1`);
  if (candidates.length === 0) return;
  await db.execute(sql`analyze classified (line, outcome, call_id, has_unnumbered)`);
  const job = sql`contact_number, call_date, brand_id, product_id, telltale`;
  for (const telltale of TELLTALES) {
    await db.execute(sql`
      with rows as materialized (
        select line, contact_number, call_date, indoor_serial, ${masterIdOf("brand")} as brand_id,
          ${masterIdOf("product")} as product_id, ${telltale} as telltale
        from classified where ${waiting}
      ),
      free as materialized (
        select id, contact_number, call_date, indoor_serial, brand_id, product_id, deleted_at, ${telltale} as telltale
        from calls where contact_number = any (array(select contact_number from rows)) and call_number is null
          and not exists (select from classified where call_id = calls.id)
      )
      update classified set outcome = 'duplicate', call_id = c.id, in_bin = c.deleted_at is not null,
        repeat_customer = false, adopts = true
      from (select *, row_number() over (partition by ${job} order by line) as nth from rows) r
      join (select *, row_number() over (partition by ${job} order by deleted_at nulls first, id) as nth from free) c
        using (${job}, nth)
      where classified.line = r.line and (lower(r.indoor_serial) <> lower(c.indoor_serial)) is not true`);
  }
}
