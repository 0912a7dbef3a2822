import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import type { SignedIn } from "@/lib/platform/access/actor";
import { procedure, transactAs } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { deleteCall } from "@/lib/service/calls/bin";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { demoAdmin } from "../admin";
import { backdate } from "./backdate";
import { importDemoDump } from "./dump";
import { addDemoPictures } from "./pictures";

const BINNED = 3;

/** The generated calls know nothing of capacity. What does not fit goes back to the tray, for the plan to place. */
async function relieveEngineers(db: Db, admin: SignedIn): Promise<void> {
  const extra = sql`select call_id from (
      select call_id, may_move, daily_capacity,
        row_number() over (partition by v.engineer_id, day order by may_move, call_id) as place
      from visits v join calls on calls.id = call_id join coverages on coverages.engineer_id = v.engineer_id,
        lateral (select not closed and on_the_way_at is null
          and not exists (select from part_lines where call_id = calls.id) as may_move) standing
      where day >= ${today()}::text::date and (gd_date is not null or not closed)
    ) booked where may_move and place > daily_capacity`;
  await transactAs(db, admin, (tx) =>
    changeCalls(tx, { actor: admin }, { set: { engineerId: null }, where: sql`calls.id in (${extra})` }),
  );
}

async function fillBin(db: Db, admin: SignedIn): Promise<void> {
  const cancelled = await queryRows<{ id: number }>(
    db,
    sql`select id from calls where closed and gd_date is null order by id desc limit ${BINNED}`,
  );
  for (const { id } of cancelled) await deleteCall(admin, { id });
}

/** Follows `seedDemo` for a visitor, through the operations that staff use. It needs a data folder, for its uploads. */
export const workDemoMorning = procedure({
  roles: ["system"],
  input: z.object({}),
  lane: "long",
  async run({ db }): Promise<void> {
    const admin = await demoAdmin(db);
    await addDemoPictures(db, admin);
    await backdate(db);
    await relieveEngineers(db, admin);
    await fillBin(db, admin);
    await importDemoDump(admin, today());
  },
});
