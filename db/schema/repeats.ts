import { sql } from "drizzle-orm";
import { boolean, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { day } from "./columns";

// Neither refers to `calls`: a foreign key would lock the calls that are only being looked at.

/** Each call as it was before and after a change. Triggers only append, so that no save waits for another. */
export const repeatChanges = pgTable("repeat_changes", {
  callId: integer().notNull(),
  callDate: day().notNull(),
  contactNumber: text().notNull(),
  indoorSerial: text(),
  outdoorSerial: text(),
});

/** The repeat repairs, and the calls that may have become or ceased to be one, whose `is_repeat` is empty. */
export const repeatMarks = pgTable(
  "repeat_marks",
  {
    callId: integer().primaryKey(),
    isRepeat: boolean(),
    /** The calls that it repeats. A mark that lacks them is judged again. */
    earlierIds: integer().array(),
  },
  (t) => [index("repeat_marks_unsure").on(t.callId).where(sql`is_repeat is null or earlier_ids is null`)],
);
