import { type SQL, sql } from "drizzle-orm";
import { REQUIREMENTS, type Requirement } from "./requirement";

/** A column for a select from `calls`. */
export function requirementsOfCall(): SQL<Requirement[]> {
  const each = REQUIREMENTS.map((name) => `case when bool_or(${name}) then '${name}' end`);
  return sql`(select to_json(array_remove(array[${sql.raw(each.join())}], null)) from finishing_rules rule
    where coalesce(rule.brand_id = calls.brand_id, true) and coalesce(rule.service_type_id = calls.service_type_id, true))`;
}
