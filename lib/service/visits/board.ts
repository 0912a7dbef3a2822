import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { today as currentDay } from "@/lib/platform/settings/today";
import { instantSql } from "@/lib/service/calls/select-calls";
import type { CrewMember } from "@/lib/service/coverage/coverage";
import { readCrew } from "@/lib/service/coverage/read-crew";
import { addDays, type Day, inOrder } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import type { Card } from "./card";
import { readBacklog, readBooked } from "./read-cards";
import { readNames } from "./read-names";
import type { Names } from "./rules";

/** The board reads itself again every few seconds, so a forgotten backlog must not come along whole. */
const TRAY_SIZE = 1000;

export type LastPlan = { id: number; byName: string; at: Instant; visits: number };

export type Board = {
  today: Day;
  /** To the minute, so that a board on which nothing has happened reads the same. */
  now: Instant;
  from: Day;
  days: number;
  crew: CrewMember[];
  names: Names;
  booked: Card[];
  unplanned: Card[];
  /** With those that the tray has no room for. */
  unplannedCount: number;
  waitingForPart: number;
  /** The latest plan of the last 12 hours that has not been undone. */
  lastPlan: LastPlan | null;
};

async function readLastPlan(db: Db): Promise<LastPlan | null> {
  const [plan] = await queryRows<LastPlan>(
    db,
    sql`select id, by_name as "byName", ${sql.raw(instantSql("created_at"))} as at,
      (select count(*)::int from dispatched_visits where dispatch_id = dispatches.id) as visits
    from dispatches where is_plan and undone_at is null and created_at > now() - interval '12 hours'
    order by id desc limit 1`,
  );
  return plan ?? null;
}

export const viewBoard = query({
  roles: STAFF,
  input: z.object({ from: dayInput.optional(), days: wholeNumberInput(1, 31) }),
  async run({ db, input }): Promise<Board> {
    const today = currentDay();
    const { from = today, days } = input;
    const [crew, names, booked, backlog, lastPlan] = await Promise.all([
      readCrew(db, inOrder(from, today)[0]),
      readNames(db),
      readBooked(db, today, from, addDays(from, days - 1)),
      readBacklog(db, today, TRAY_SIZE),
      readLastPlan(db),
    ]);
    const now = new Date(new Date().setSeconds(0, 0)).toISOString();
    return { today, now, from, days, crew, names, booked, ...backlog, lastPlan };
  },
});
