import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { readStatuses } from "@/lib/directory/masters/statuses";
import { columnName } from "@/lib/service/calls/fields";
import { masterIdOf } from "./look-up";
import type { Sample } from "./report";
import { masterOf, STAGED_FIELDS, stagedColumn } from "./staged-columns";

const SAMPLE_ROWS = 8;

/** The first new calls as they will be stored, with masters in their own spelling. */
export async function sampleCalls(db: Db): Promise<Sample[]> {
  const values = STAGED_FIELDS.map((field) => {
    if (field === "pincode") return sql`coalesce(pincode, pincode_in(address)) as pincode`;
    const written = sql`left(${sql.identifier(stagedColumn(field))}::text, 200)`;
    const master = masterOf(field);
    if (!master) return sql`${written} as ${sql.identifier(field)}`;
    const known = sql`referenced_name(${columnName(field)}, ${masterIdOf(master)}::text)`;
    return sql`${master === "engineer" ? known : sql`coalesce(${known}, ${written})`} as ${sql.identifier(field)}`;
  });
  const samples = await queryRows<Sample>(
    db,
    sql`select line, ${sql.join(values, sql`, `)}
      from (select * from classified where outcome = 'new' order by line limit ${SAMPLE_ROWS}) first order by line`,
  );
  const statuses = await readStatuses(db);
  const open = statuses.find(({ meaning }) => meaning === "open");
  const assigned = statuses.find(({ meaning, active }) => meaning === "assigned" && active);
  return samples.map((sample) =>
    assigned && sample.engineerId && sample.jobStatusId === open?.name
      ? { ...sample, jobStatusId: assigned.name }
      : sample,
  );
}
