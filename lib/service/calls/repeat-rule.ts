import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { sameAppliance } from "@/lib/directory/appliances/same-appliance";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";

// Changing this rule needs a migration that empties `is_repeat` for every call, in `repeat_marks`.

export const REPEAT_DAYS = 30;

const INSTALLATION_IDS =
  "select id from service_types where name ~* 'install' and name !~* '(un|de).?install'";
const DEMO_IDS = "select id from service_types where name ~* 'demo' and name !~* 'install'";
const AFTERCARE_IDS =
  "select id from service_types where name ~* 'demo|servic' and name !~* 'repair|breakdown'";

/** Of two calls made on one day, the one finished first came first, in whatever order a file listed them. */
const sequence = (call: string): string =>
  `(${call}.call_date, coalesce(${call}.gd_date, 'infinity'), ${call}.id)`;

/** `is true` hides these from the planner, which would else read a whole date index for each call. */
function cameBack(later: string, earlier: string): string {
  return `(${earlier}.closed and ${later}.call_date - ${earlier}.gd_date between 0 and ${REPEAT_DAYS}
    and ${sequence(earlier)} < ${sequence(later)}
    and ${earlier}.deleted_at is null and ${later}.deleted_at is null
    and not exists (select from contract_services promised where promised.call_id = ${later}.id)
    and ${earlier}.job_status_id not in (${CANCELLATION_IDS})
    and not (${earlier}.service_type_id in (${INSTALLATION_IDS}) and ${later}.service_type_id in (${AFTERCARE_IDS}))
    and not (${earlier}.service_type_id in (${DEMO_IDS}) and ${later}.service_type_id in (${INSTALLATION_IDS}))) is true`;
}

/** Keeps the rows of `earlier` that the call `later` repeats. Both are table aliases. */
export function repeatedBy(later: string, earlier: string): SQL {
  return sql.raw(`${cameBack(later, earlier)} and ${sameAppliance(later, earlier)}`);
}

/** Keeps the rows of `later` that repeat the call `earlier`. */
export function repeating(earlier: string, later: string): SQL {
  return sql.raw(`${cameBack(later, earlier)} and ${sameAppliance(earlier, later)}`);
}

/** Counted, because `exists` tempts the planner to scan the table in the hope of an early match. */
export function isRepeat(): SQL {
  return sql`(select count(*) from calls earlier where ${repeatedBy("calls", "earlier")}) > 0`;
}

/**
 * Queries that use the rule run in here. Where many calls share a mobile, the planner expects every look-up to be
 * huge, and would read the whole table or spend a second compiling the query.
 */
export function byIndex<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.execute("select set_config('jit', 'off', true), set_config('enable_seqscan', 'off', true)");
    return work(tx);
  });
}
