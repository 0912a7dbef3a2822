import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  check,
  index,
  integer,
  jsonb,
  numeric,
  pgTable,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id, instant, money } from "./columns";
import { brands } from "./masters";

/** The first GD Date whose calls are claims. A merge can leave a brand two rows, and the earlier day holds. */
export const claimStarts = pgTable("claim_starts", {
  id: id(),
  brandId: integer()
    .notNull()
    .references(() => brands.id),
  day: day().notNull(),
  setByName: text().notNull(),
  createdAt: createdAt(),
});

/** One payout file. Until it has a `day` it is only being previewed. */
export const brandPayouts = pgTable(
  "brand_payouts",
  {
    id: id(),
    brandId: integer().references(() => brands.id),
    brandName: text(),
    fileName: text().notNull(),
    /** How the file's cells were read, and what its amounts include. */
    plan: jsonb().notNull(),
    /** The numbers of the pieces received, so that one sent twice is stored once. */
    pieces: integer().array().notNull().default(sql`'{}'`),
    /** The sum of its rows' hashes, which no name, format or order of rows changes. */
    fingerprint: numeric().notNull().default("0"),
    /** What its own TOTAL row says. */
    statedTotal: money(),
    /** The end of the last month that it pays for. Unpaid claims up to then are shown with it. */
    through: day(),
    /** The earlier files that hold the lines which this one repeats. */
    repeatsIds: integer().array().notNull().default(sql`'{}'`),
    /** Role and id, such as `admin:1`. */
    actor: text().notNull(),
    actorName: text().notNull(),
    createdAt: createdAt(),
    day: day(),
    undoneAt: instant(),
    undoneByName: text(),
  },
  (t) => [
    uniqueIndex("brand_payouts_once").on(t.fingerprint).where(sql`day is not null and undone_at is null`),
    check("brand_payouts_brand", sql`(${t.day} is null) = (${t.brandId} is null)`),
  ],
);

export const brandPayoutLines = pgTable(
  "brand_payout_lines",
  {
    id: id(),
    payoutId: integer()
      .notNull()
      .references(() => brandPayouts.id, { onDelete: "cascade" }),
    line: integer().notNull(),
    /** Empty for a line about no call, such as a month's penalty. */
    callNumber: text().notNull(),
    numberKey: text()
      .notNull()
      .generatedAlwaysAs(sql`regexp_replace(lower(call_number), '^0+(?=[0-9]+$)', '')`),
    /** The call that has its number today. Only a line that counts has one. */
    callId: integer().references(() => calls.id, { onDelete: "set null" }),
    /** False during the preview, after an undo, and for a line that an earlier file had. */
    counts: boolean().notNull().default(false),
    repeated: boolean().notNull().default(false),
    verdict: text({ enum: ["paid", "rejected", "held"] }).notNull(),
    /** As the file wrote it. */
    amount: money().notNull(),
    /** What it pays of the claim: after deductions, before GST and TDS. */
    paid: money().notNull(),
    deduction: money().notNull(),
    gst: money().notNull(),
    tds: money().notNull(),
    /** Taken off as TDS by a file that does not say how much. It is never reported as TDS. */
    withheld: money().notNull(),
    reason: text().notNull(),
  },
  (t) => [
    check("brand_payout_lines_verdict", sql`${t.verdict} in ('paid', 'rejected', 'held')`),
    check("brand_payout_lines_counted", sql`${t.counts} or ${t.callId} is null`),
    index("brand_payout_lines_payout").on(t.payoutId, t.line),
    index("brand_payout_lines_call").on(t.callId),
    index("brand_payout_lines_number").on(t.numberKey),
  ],
);

export const claimWriteOffs = pgTable(
  "claim_write_offs",
  {
    id: id(),
    /** Empty once the call is erased, until a call with its number comes again. */
    callId: integer().references(() => calls.id, { onDelete: "set null" }),
    callNumber: text(),
    /** Negative in a reversal. */
    amount: money().notNull(),
    reason: text().notNull(),
    day: day().notNull(),
    byName: text().notNull(),
    reversesId: integer().references((): AnyPgColumn => claimWriteOffs.id),
    createdAt: createdAt(),
  },
  (t) => [
    check(
      "claim_write_offs_sign",
      sql`${t.amount} <> 0 and (${t.amount} < 0) = (${t.reversesId} is not null)`,
    ),
    uniqueIndex("claim_write_offs_reversed_once").on(t.reversesId),
    index("claim_write_offs_call").on(t.callId),
  ],
);

/**
 * Worked out from the rest: each call that is paid less than its charges, since the earliest start day of any brand.
 * Ageing reads these, and never the years of calls that were paid.
 */
export const unpaidClaims = pgTable("unpaid_claims", {
  callId: integer()
    .primaryKey()
    .references(() => calls.id, { onDelete: "cascade" }),
  owed: money().notNull(),
});

/**
 * Worked out from the rest: each charged call that is on no invoice, though its brand has had one for its month.
 * The next invoice reads those of the warranties that the brand pays for, and never the years of calls that were billed.
 */
export const lateClaims = pgTable(
  "late_claims",
  {
    callId: integer()
      .primaryKey()
      .references(() => calls.id, { onDelete: "cascade" }),
    brandId: integer().notNull(),
    warrantyId: integer().notNull(),
  },
  (t) => [index("late_claims_payer").on(t.brandId, t.warrantyId)],
);
