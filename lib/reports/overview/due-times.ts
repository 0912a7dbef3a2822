import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { countEach } from "@/lib/service/calls/count-calls";
import { metDueTime } from "@/lib/service/calls/due-filter";
import { callCondition } from "@/lib/service/calls/filter";
import { addDays, type Day } from "@/lib/values/day";
import { type Figure, RECENT_DAYS } from "./figure";

export type BrandDueTimes = { label: string; met: number; missed: Figure };

export type DueTimes = { soon: Figure; past: Figure; missed: Figure; byBrand: BrandDueTimes[] };

const URGENT = { soon: { dueSoon: true }, past: { overdue: true } } as const;

/** The lowest share comes first. Every count goes by the index `calls_due_at`. */
export async function countDueTimes(db: Db, actor: Actor, today: Day): Promise<DueTimes> {
  const recent = { dueFrom: addDays(today, 1 - RECENT_DAYS) };
  const { soon, past } = await countEach(db, actor, URGENT);
  const rows = await queryRows<{ brandId: number; label: string; met: number; missed: number }>(
    db,
    sql`with judged as materialized (
        select brand_id, ${metDueTime()} as met from calls where ${callCondition(actor, recent)})
      select brands.id as "brandId", brands.name as label,
        count(*) filter (where met)::int as met, count(*) filter (where not met)::int as missed
      from judged join brands on brands.id = brand_id where met is not null
      group by brands.id order by avg(judged.met::int), lower(brands.name)`,
  );
  const missing = { ...recent, dueMissed: true } as const;
  return {
    soon: { count: soon, filter: URGENT.soon },
    past: { count: past, filter: URGENT.past },
    missed: { count: rows.reduce((sum, row) => sum + row.missed, 0), filter: missing },
    byBrand: rows.map(({ brandId, missed, ...brand }) => ({
      ...brand,
      missed: { count: missed, filter: { ...missing, brandId } },
    })),
  };
}
