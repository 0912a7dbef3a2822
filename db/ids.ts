import { type SQL, sql } from "drizzle-orm";

/**
 * An `integer[]` in one parameter, since a statement takes at most 65,535. PostgreSQL splits this once, while planning,
 * whereas it would cast an array literal again for every row that it scans.
 */
export function idArray(ids: number[]): SQL {
  return sql`string_to_array(${ids.join()}::text, ',')::integer[]`;
}
