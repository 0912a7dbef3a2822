import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import type { SignedIn } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { addDays, type Day } from "@/lib/values/day";

const OLD_AFTER_DAYS = 30;
const OLD_JOBS_KEPT = 20;

/** The jobs that a phone has unsent work on. Without it the list is whole, and a bad one must not hold up his events. */
export const inHandInput = z.array(idInput).max(1000).optional().catch(undefined);

/** The long overdue jobs that a list can do without. Calls that nobody closes pile up, and every tap brings the list. */
export async function findOlder(db: Db, engineer: SignedIn, day: Day, inHand: number[]): Promise<number[]> {
  const cutOff = sql`${addDays(day, -OLD_AFTER_DAYS)}::text::date`;
  const older = await queryRows<{ id: number }>(
    db,
    sql`select id from (
      select id from calls
      where engineer_id = ${engineer.id} and not closed and deleted_at is null
        and (coalesce(visit_date, call_date) < ${cutOff}) is true
      order by (select max(planned_at) from visits where call_id = calls.id) desc nulls last,
        coalesce(visit_date, call_date) desc, id desc
      offset ${OLD_JOBS_KEPT}
    ) old where id <> all (${idArray(inHand)})
      and not exists (select from part_lines where call_id = old.id and state in ('received', 'issued'))
      and not exists (select from estimates where call_id = old.id and greatest(day, decided_on) >= ${cutOff})`,
  );
  return older.map(({ id }) => id);
}
