import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id, instant } from "./columns";
import { engineers } from "./masters";

/** A call's Engineer and Visit Date are those of its latest visit. A change to either ends that one and adds the next. */
export const visits = pgTable(
  "visits",
  {
    id: id(),
    callId: integer()
      .notNull()
      .references(() => calls.id, { onDelete: "cascade" }),
    engineerId: integer().references(() => engineers.id, { onDelete: "set null" }),
    /** As he was named when he got the visit. */
    engineerName: text(),
    day: day(),
    /** Such as `09:00-11:00`. */
    slot: text(),
    /** Empty for a visit that is older than this table. */
    plannedAt: instant(),
    onTheWayAt: instant(),
    reachedAt: instant(),
    /** Only a call's latest visit can have none. It then ends when the call closes, and goes on if that is reopened. */
    outcome: text({ enum: ["done", "notHome", "comeAgain", "needsPart", "refused", "moved", "cancelled"] }),
    endedAt: instant(),
  },
  (t) => [
    check("visits_slot_times", sql`${t.slot} ~ '^[0-2][0-9]:[0-5][0-9]-[0-2][0-9]:[0-5][0-9]$'`),
    check(
      "visits_outcome_known",
      sql`${t.outcome} in ('done', 'notHome', 'comeAgain', 'needsPart', 'refused', 'moved', 'cancelled')`,
    ),
    // Finds a call's visits, and allows it only one without an outcome.
    uniqueIndex("visits_call").on(t.callId, sql`(case when outcome is null then 0 else id end)`),
    index("visits_day").on(t.day),
    index("visits_engineer").on(t.engineerId),
  ],
);

/** A confirmed plan or a move on the board. It is kept for a week, so that it can be undone. */
export const dispatches = pgTable("dispatches", {
  id: id(),
  isPlan: boolean().notNull(),
  byName: text().notNull(),
  createdAt: createdAt(),
  undoneAt: instant(),
});

/** A visit that a dispatch booked, and what its call had before. */
export const dispatchedVisits = pgTable(
  "dispatched_visits",
  {
    dispatchId: integer()
      .notNull()
      .references(() => dispatches.id, { onDelete: "cascade" }),
    visitId: integer()
      .notNull()
      .references(() => visits.id, { onDelete: "cascade" }),
    formerEngineerId: integer().references(() => engineers.id, { onDelete: "set null" }),
    formerDay: day(),
    formerSlot: text(),
    formerEnded: boolean().notNull(),
    /** The call's stamp as the dispatch left it. */
    stamp: text().notNull(),
  },
  (t) => [
    index("dispatched_visits_dispatch").on(t.dispatchId),
    index("dispatched_visits_visit").on(t.visitId),
  ],
);
