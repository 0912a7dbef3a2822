import { sql } from "drizzle-orm";
import { index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, day, id, instant, money } from "./columns";

export const imports = pgTable("imports", {
  id: id(),
  fileName: text().notNull(),
  actorRole: text().notNull(),
  actorId: integer(),
  actorName: text().notNull(),
  /** How the file's cells are to be read. */
  plan: jsonb().notNull(),
  /** A hash of the file's headings, by which the plan's choices are found for the next such file. */
  layout: text().notNull().default(""),
  /** The numbers of the pieces staged so far, so that one sent twice is staged once. */
  pieces: integer().array().notNull().default(sql`'{}'`),
  stagedRows: integer().notNull().default(0),
  createdAt: createdAt(),
  committedAt: instant(),
  report: jsonb(),
  createdCallIds: integer().array().notNull().default(sql`'{}'`),
  /** The calls that its duplicate rows were found to be. */
  matchedCallIds: integer().array().notNull().default(sql`'{}'`),
  /** The calls that it changed. These are not among the matched. */
  updatedCallIds: integer().array().notNull().default(sql`'{}'`),
  /** Keyed by kind of master, such as `jobStatus`. */
  createdMasterIds: jsonb().$type<Record<string, number[]>>().notNull().default({}),
  undoneAt: instant(),
  undoReport: jsonb(),
});

/**
 * Rows that have been read and wait for their import's commit. Columns are named as in `calls`, but masters
 * are still names. There is no foreign key, whose check on each row would slow the bulk load.
 */
export const importRows = pgTable(
  "import_rows",
  {
    importId: integer().notNull(),
    line: integer().notNull(),
    rejection: jsonb(),
    warnings: jsonb(),
    /** The fields whose values the file did not write, which an update leaves alone. */
    implied: jsonb(),
    callNumber: text(),
    callDate: day(),
    visitDate: day(),
    brand: text(),
    customerName: text(),
    address: text(),
    route: text(),
    contactNumber: text(),
    whatsappNumber: text(),
    engineer: text(),
    product: text(),
    warranty: text(),
    tat: integer(),
    serviceType: text(),
    remarks: text(),
    parts: text(),
    jobStatus: text(),
    modelNumber: text(),
    indoorSerial: text(),
    outdoorSerial: text(),
    actualReceive: text(),
    purchaseDate: day(),
    followUpDate: day(),
    gdDate: day(),
    collected: money(),
    commissionOw: money(),
    serviceCharge: money(),
    commissionDate: day(),
    nps: money(),
    incentive: money(),
    advance: money(),
    approval: money(),
    commissionIw: money(),
    partAmount: money(),
  },
  (t) => [index("import_rows_import").on(t.importId)],
);
