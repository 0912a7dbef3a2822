import { sql } from "drizzle-orm";
import { index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { plainCallColumns } from "./calls";
import { createdAt, day, id, instant } from "./columns";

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
    ...plainCallColumns(),
    callDate: day(),
    brand: text(),
    customerName: text(),
    contactNumber: text(),
    engineer: text(),
    engineerMobile: text(),
    product: text(),
    warranty: text(),
    serviceType: text(),
    jobStatus: text(),
  },
  (t) => [index("import_rows_import").on(t.importId)],
);
