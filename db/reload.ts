import { sql } from "drizzle-orm";
import { quoted } from "./catalogue";
import { type Db, queryRows } from "./connection";

/**
 * Empties the tables and lets `load` fill them in any order, with rows kept exactly as given. It needs only the
 * rights of the tables' owner. Putting the foreign keys back checks every row.
 */
export async function reloadTables<Result>(
  tx: Db,
  names: string[],
  load: () => Promise<Result>,
): Promise<Result> {
  const chosen = sql`(select format('public.%I', name)::regclass
    from unnest(string_to_array(${names.join("/")}, '/')) name)`;
  const obstacles = await queryRows<{ remove: string; restore: string }>(
    tx,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as restore
      from pg_constraint where contype = 'f' and conrelid in ${chosen}
      union all
      select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
        format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
      from pg_trigger where not tgisinternal and tgenabled = 'O' and tgrelid in ${chosen}
      union all
      -- Building an index afterwards is much quicker than adding to it row by row.
      select format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
      from pg_index where not indisunique and not indisexclusion and indrelid in ${chosen}`,
  );
  for (const { remove } of obstacles) await tx.execute(remove);
  await tx.execute(`truncate ${quoted(...names)}`);
  const result = await load();
  for (const { restore } of obstacles) await tx.execute(restore);
  return result;
}
