import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { customerAsks } from "@/db/schema/asks";
import type { Wish } from "@/lib/care/asks/ask";
import { noteAsk } from "@/lib/care/asks/select-asks";
import { GUEST } from "@/lib/platform/access/actor";
import { asCustomer } from "@/lib/service/tracking-links/booked";
import { addDays, type Day } from "@/lib/values/day";

/** One of each kind waits, on the newest open calls that have a visit. */
export async function addDemoAsks(db: Db, today: Day): Promise<void> {
  const wishes: Wish[] = [
    { kind: "move", day: addDays(today, 4), slot: "17:00-19:00", reason: null },
    { kind: "cancel", day: null, slot: null, reason: "It has started working again" },
  ];
  const open = await queryRows<{ callId: number }>(
    db,
    sql`select id as "callId" from calls where not closed and engineer_id is not null and visit_date >= ${today}
      order by id desc limit ${wishes.length}`,
  );
  for (const [index, wish] of wishes.entries()) {
    const call = open[index];
    if (!call) return;
    await db.insert(customerAsks).values({ ...call, ...wish });
    await noteAsk(db, { actor: asCustomer(GUEST) }, call.callId, "asked", wish);
  }
}
