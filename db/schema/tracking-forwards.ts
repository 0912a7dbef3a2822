import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { calls } from "./calls";

/** Where the tracking link of a deleted, accepted request leads. It holds nothing about the customer. */
export const trackingForwards = pgTable(
  "tracking_forwards",
  {
    /** The signed part of the link. */
    subject: text().primaryKey(),
    /** Empty if the request was accepted without naming its call. */
    callId: integer().references(() => calls.id, { onDelete: "cascade" }),
  },
  (t) => [index("tracking_forwards_call").on(t.callId)],
);
