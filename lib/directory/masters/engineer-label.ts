import { type SQL, sql } from "drizzle-orm";

/** In a query of `engineers`: the name, with the mobile where two engineers share the name. */
export const ENGINEER_LABEL: SQL<string> = sql`engineer_label(engineers.id)`;

/** The same for a column that refers to an engineer. The labels are worked out once a statement, not once a row. */
export function engineerLabelOf(column: string): string {
  return `((select jsonb_object_agg(id, engineer_label(id)) from engineers) ->> ${column}::text)`;
}
