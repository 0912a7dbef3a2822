import { sql } from "drizzle-orm";
import { boolean, check, index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, id, instant } from "./columns";
import { brands, engineers, serviceTypes } from "./masters";
import { payments } from "./payments";

/** Each thing that a phone has delivered. Its key never expires, since a phone can stay silent for months. */
export const jobEvents = pgTable(
  "job_events",
  {
    id: id(),
    key: text().notNull().unique("job_events_key_unique"),
    /** Empty once the call is erased, which only what still waits for the office outlives. */
    callId: integer().references(() => calls.id, { onDelete: "set null" }),
    engineerId: integer().references(() => engineers.id, { onDelete: "set null" }),
    engineerName: text().notNull(),
    /** The job as the phone named it. */
    label: text().notNull(),
    happenedAt: instant().notNull(),
    paymentId: integer().references(() => payments.id, { onDelete: "set null" }),
    /** Why the office must look at it, and what it said. Both are empty for what went straight in. */
    reason: text({
      enum: [
        "reassigned",
        "cancelled",
        "finished",
        "reopened",
        "rebooked",
        "inBin",
        "erased",
        "edited",
        "alike",
        "stands",
        "notIssued",
        "notRecorded",
        "unseenEstimate",
        "notSold",
        "checkSale",
      ],
    }),
    deed: jsonb(),
    decision: text({ enum: ["finish", "report", "leave"] }),
    decidedByName: text(),
    createdAt: createdAt(),
  },
  (t) => [
    index("job_events_call").on(t.callId),
    index("job_events_engineer").on(t.engineerId, t.createdAt),
    index("job_events_payment").on(t.paymentId).where(sql`payment_id is not null`),
    index("job_events_waiting").on(t.id).where(sql`reason is not null and decision is null`),
  ],
);

/** A customer's signature on an engineer's phone. A call's latest is the one that prints. */
export const signatures = pgTable(
  "signatures",
  {
    id: id(),
    callId: integer()
      .notNull()
      .references(() => calls.id, { onDelete: "cascade" }),
    /** An SVG path of straight lines. */
    strokes: text().notNull(),
    signedAt: instant().notNull(),
    engineerName: text().notNull(),
  },
  (t) => [
    check("signatures_strokes_only", sql`${t.strokes} ~ '^M[ML0-9 ]+$'`),
    index("signatures_call").on(t.callId),
  ],
);

/** What finishing a job requires. An empty brand or service type means any, and every rule that matches counts. */
export const finishingRules = pgTable("finishing_rules", {
  id: id(),
  brandId: integer().references(() => brands.id),
  serviceTypeId: integer().references(() => serviceTypes.id),
  serial: boolean().notNull(),
  photo: boolean().notNull(),
  code: boolean().notNull(),
  signature: boolean().notNull(),
});

export const phoneSettings = pgTable(
  "phone_settings",
  { only: boolean().primaryKey().default(true), showsCommission: boolean().notNull() },
  (t) => [check("phone_settings_one_row", sql`${t.only}`)],
);
