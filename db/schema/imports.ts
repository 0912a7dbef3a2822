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
  /** The numbers of the pieces staged so far, so that one sent twice is staged once. */
  pieces: integer().array().notNull().default(sql`'{}'`),
  stagedRows: integer().notNull().default(0),
  createdAt: createdAt(),
  committedAt: instant(),
  report: jsonb(),
  createdCallIds: integer().array().notNull().default(sql`'{}'`),
  /** The calls that its duplicate rows were found to be. */
  matchedCallIds: integer().array().notNull().default(sql`'{}'`),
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
