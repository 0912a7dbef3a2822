import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { jobEvents } from "@/db/schema/phones";
import type { Deed } from "@/lib/field/job-events/job-event";
import type { Day } from "@/lib/values/day";
import { earlierToday } from "../working-day";

const DEEDS: Deed[] = [
  {
    kind: "report",
    changes: { workDone: "Loose wire at the terminal block. Tightened and tested." },
    loaded: {},
  },
  { kind: "step", step: "done" },
];

/** One of today's jobs was finished with no signal by an engineer who had it before. */
export async function addDemoLateWork(db: Db, today: Day): Promise<void> {
  const [job] = await queryRows<{ callId: number; label: string; engineerId: number; engineerName: string }>(
    db,
    sql`select calls.id as "callId", concat_ws(' · ', call_number, customer_name) as label,
        former.id as "engineerId", former.name as "engineerName"
      from calls join engineers former on former.id > calls.engineer_id
      where visit_date = ${today} and not closed order by calls.id desc, former.id desc limit 1`,
  );
  if (!job) return;
  const happenedAt = earlierToday(today, 90);
  await db.insert(jobEvents).values(
    DEEDS.map((deed) => ({
      ...job,
      key: `demo-${deed.kind}`,
      reason: "reassigned" as const,
      deed,
      happenedAt,
    })),
  );
}
