import { type SQL, sql } from "drizzle-orm";

/** Calling the function for every engineer would cost as much as reading a page of calls. */
export const ENGINEER_LABEL_SQL = `case when engineers.name_key in (select name_key from engineers group by 1 having count(*) > 1)
  then engineer_label(engineers.id) else engineers.name end`;

/** In a query of `engineers`: the name, with the mobile where two engineers share the name. */
export const ENGINEER_LABEL = sql.raw(ENGINEER_LABEL_SQL) as SQL<string>;

/** The same for a column that refers to an engineer. The labels are worked out once a statement, not once a row. */
export function engineerLabelOf(column: string): string {
  return `((select jsonb_object_agg(id, ${ENGINEER_LABEL_SQL}) from engineers) ->> ${column}::text)`;
}
