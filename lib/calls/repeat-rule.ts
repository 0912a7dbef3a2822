import { type SQL, sql } from "drizzle-orm";
import { CANCELLATION_IDS } from "@/lib/masters/closing-names";

// Worked out on reading, so that an import, an edit, a deletion or a late closing needs no bookkeeping.

export const REPEAT_DAYS = 30;

/** The lowered serial, or null for what people type when there is none: NA, 0, 0000, 1111, 12345. */
function realSerial(column: string): string {
  return `case when length(${column}) >= 4 and ${column} ~ '[1-9]'
    and translate(${column}, left(${column}, 1) || ' -./', '') <> '' and strpos('01234567890', ${column}) = 0
    then lower(${column}) end`;
}

/** One of the two calls is at hand, and each branch finds the other through an index. */
function sameAppliance(known: string, sought: string): string {
  const serials = `array[${realSerial(`${known}.indoor_serial`)}, ${realSerial(`${known}.outdoor_serial`)}]`;
  return `(lower(${sought}.indoor_serial) = any(${serials}) or lower(${sought}.outdoor_serial) = any(${serials})
    or (${sought}.contact_number = ${known}.contact_number and ${sought}.product_id = ${known}.product_id))`;
}

/** Of two calls made on one day, the one finished first came first, in whatever order a file listed them. */
const sequence = (call: string): string =>
  `(${call}.call_date, coalesce(${call}.gd_date, 'infinity'), ${call}.id)`;

/** `is true` hides these from the planner, which would else read a whole date index for each call. */
function soonAfter(later: string, earlier: string): string {
  return `(${earlier}.closed and ${later}.call_date - ${earlier}.gd_date between 0 and ${REPEAT_DAYS}
    and ${earlier}.job_status_id not in (${CANCELLATION_IDS})
    and ${sequence(earlier)} < ${sequence(later)}
    and ${earlier}.deleted_at is null and ${later}.deleted_at is null) is true`;
}

/** Keeps the rows of `earlier` that the call `later` repeats. Both are table aliases. */
export function repeatedBy(later: string, earlier: string): SQL {
  return sql.raw(`${sameAppliance(later, earlier)} and ${soonAfter(later, earlier)}`);
}

/** Keeps the rows of `later` that repeat the call `earlier`. */
export function repeating(earlier: string, later: string): SQL {
  return sql.raw(`${sameAppliance(earlier, later)} and ${soonAfter(later, earlier)}`);
}

/** Counted, because `exists` tempts the planner to scan the table in the hope of an early match. */
export function isRepeat(): SQL {
  return sql`(select count(*) from calls earlier where ${repeatedBy("calls", "earlier")}) > 0`;
}
