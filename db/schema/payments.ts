import { sql } from "drizzle-orm";
import { type AnyPgColumn, boolean, check, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id, money } from "./columns";
import { contracts } from "./contracts";
import { engineers } from "./masters";

/**
 * Money from customers. Rows are only added. A correction or a reversal repeats the method, taker and day of the row
 * that it adjusts, so any total is a plain sum.
 */
export const payments = pgTable(
  "payments",
  {
    id: id(),
    /** It belongs to a call or to a contract. */
    callId: integer().references(() => calls.id),
    contractId: integer().references(() => contracts.id),
    /** `entered` came from setting Receive from Engineer, and may be erased with its call. */
    kind: text({ enum: ["payment", "refund", "entered", "correction", "reversal"] }).notNull(),
    adjustsId: integer().references((): AnyPgColumn => payments.id),
    amount: money().notNull(),
    method: text({ enum: ["cash", "upi", "card", "bank"] }).notNull(),
    /** With neither this nor `atCounter`, it is an unassigned call's cash. */
    engineerId: integer().references(() => engineers.id),
    atCounter: boolean().notNull().default(false),
    /** The engineer, or whoever was at the counter, as named that day. */
    takenByName: text(),
    day: day().notNull(),
    reference: text(),
    /** Empty for an amount that is older than this table. */
    enteredByName: text(),
    /** The import that added the row, so that its undo can add the opposite. */
    importId: integer(),
    createdAt: createdAt(),
  },
  (t) => [
    check("payments_method", sql`${t.method} in ('cash', 'upi', 'card', 'bank')`),
    check("payments_one_taker", sql`not (${t.atCounter} and ${t.engineerId} is not null)`),
    check(
      "payments_kind",
      sql`case ${t.kind} when 'payment' then ${t.amount} > 0 when 'refund' then ${t.amount} < 0 else true end
        and (${t.kind} in ('correction', 'reversal')) = (${t.adjustsId} is not null)`,
    ),
    index("payments_call").on(t.callId),
    index("payments_contract").on(t.contractId).where(sql`contract_id is not null`),
    index("payments_adjusted").on(t.adjustsId).where(sql`adjusts_id is not null`),
    index("payments_engineer").on(t.engineerId, t.day),
    // Holds all that a period's collections need, so that they never visit the table.
    index("payments_day").on(t.day, t.callId, t.engineerId, t.atCounter, t.amount, t.contractId),
  ],
);

/** What the office found when it looked for an engineer's UPI, card or bank payment. The latest row stands. */
export const paymentChecks = pgTable(
  "payment_checks",
  {
    id: id(),
    paymentId: integer()
      .notNull()
      .references(() => payments.id, { onDelete: "cascade" }),
    verdict: text({ enum: ["confirmed", "refused", "toConfirm"] }).notNull(),
    /** What was looked for. A payment that is later corrected to more must be confirmed again. */
    amount: money().notNull(),
    byName: text().notNull(),
    createdAt: createdAt(),
  },
  (t) => [index("payment_checks_payment").on(t.paymentId, t.id)],
);

/**
 * What is still open between the office and each engineer on each call or contract, worked out from payments, checks and hand-ins
 * whenever one is added. Where nothing is open there is no row.
 */
export const balances = pgTable(
  "balances",
  {
    callId: integer().references(() => calls.id, { onDelete: "cascade" }),
    contractId: integer().references(() => contracts.id),
    engineerId: integer().references(() => engineers.id),
    /** Negative when more was received than he took. */
    holds: money().notNull(),
    toConfirm: money().notNull(),
    /** The day of the oldest payment that has not been handed in. */
    since: day(),
  },
  (t) => [
    check("balances_one_owner", sql`num_nonnulls(${t.callId}, ${t.contractId}) = 1`),
    index("balances_call").on(t.callId),
    index("balances_contract").on(t.contractId).where(sql`contract_id is not null`),
    index("balances_engineer").on(t.engineerId),
  ],
);
