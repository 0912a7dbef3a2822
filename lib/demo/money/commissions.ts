import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { addDated } from "@/lib/money/commissions/dated";
import { isPayable, reckon } from "@/lib/money/commissions/due";
import { makePayouts } from "@/lib/money/commissions/pay";
import { SYSTEM } from "@/lib/platform/access/actor";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { addDays, type Day } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import { demoAdmin } from "../admin";

/** Gives each Commission Date its line, pays two engineers, and leaves one of them overpaid. */
export async function addDemoCommissions(db: Db, today: Day): Promise<void> {
  await addDated(db, { actor: SYSTEM }, sql`calls.commission_date is not null`);
  await db.execute("analyze commission_lines");
  // A commission is worked out some days after its job, so a new month has none yet.
  const period = monthOf(addDays(today, -7));
  const admin = await demoAdmin(db);
  const engineers = (await reckon(db, SYSTEM, period)).filter(isPayable).slice(0, 2);
  if (engineers.length === 0) return;
  await makePayouts(db, admin, { ...period, engineers, method: "upi", reference: "402177881265" });
  await changeCalls(
    db,
    { actor: SYSTEM },
    {
      set: { commissionOw: sql`calls.commission_ow - 50` },
      where: sql`calls.id = (select min(call_id) from commission_lines l join calls c on c.id = l.call_id
        where l.payout_id is not null and c.commission_ow > 50)`,
    },
  );
}
