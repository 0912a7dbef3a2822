import { sql } from "drizzle-orm";
import { type Db, queryRows } from "./connection";

export type TableShape = { name: string; columns: string[] };

/** The last value of each sequence that has given one out. */
export type SequenceValues = Record<string, string>;

export function quoted(...names: string[]): string {
  return names.map((name) => `"${name.replaceAll('"', '""')}"`).join(", ");
}

/** Every table but an extension's, with the columns that are not computed from others. */
export function listTables(db: Db): Promise<TableShape[]> {
  return queryRows<TableShape>(
    db,
    sql`select relname::text as name, json_agg(attname order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = 'public'::regnamespace and relkind = 'r'
        and attnum > 0 and not attisdropped and attgenerated = ''
        and not exists (select from pg_depend where classid = pg_class.tableoid and objid = pg_class.oid and deptype = 'e')
      group by relname order by relname`,
  );
}

export async function readSequences(db: Db): Promise<SequenceValues> {
  const rows = await queryRows<{ name: string; value: string }>(
    db,
    sql`select sequencename::text as name, last_value::text as value from pg_sequences
      where schemaname = 'public' and last_value is not null order by 1`,
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** Never moves a sequence back, and passes over one that the database lacks. */
export async function advanceSequences(db: Db, values: SequenceValues): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    await db.execute(
      sql`select setval(format('public.%I', sequencename), greatest(last_value, ${value}::bigint))
        from pg_sequences where schemaname = 'public' and sequencename = ${name}`,
    );
  }
}
