import { type SQL, sql } from "drizzle-orm";

/** An `integer[]` in one parameter, since a statement takes at most 65,535. */
export function idArray(ids: number[]): SQL {
  return sql`${`{${ids}}`}::text::integer[]`;
}
