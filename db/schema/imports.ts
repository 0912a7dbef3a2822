import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { calls, plainCallColumns } from "./calls";
import { createdAt, day, id, instant } from "./columns";
import { brands } from "./masters";

/** Somewhere that files come from, such as a brand's portal. */
export const importSources = pgTable(
  "import_sources",
  {
    id: id(),
    name: text().notNull(),
    /** Of its latest file. The next is recognised by them. */
    fileName: text().notNull(),
    columns: jsonb().notNull(),
    choices: jsonb().notNull(),
    usedAt: createdAt(),
    /** Whether its files hold calls or a brand's payouts. Each kind has columns and choices of its own shape. */
    kind: text({ enum: ["calls", "payouts"] })
      .notNull()
      .default("calls"),
    /** Whose payouts they are. */
    brandId: integer().references(() => brands.id),
  },
  (t) => [uniqueIndex("import_sources_name_unique").on(t.kind, sql`lower(${t.name})`)],
);

/** What a source's words stand for. The target is a name or an engineer's mobile, which outlive a merge. */
export const sourceValues = pgTable(
  "source_values",
  {
    sourceId: integer()
      .notNull()
      .references(() => importSources.id, { onDelete: "cascade" }),
    kind: text({ enum: ["brand", "product", "warranty", "serviceType", "jobStatus", "engineer"] }).notNull(),
    /** The word without its case and extra spaces. */
    key: text().notNull(),
    written: text().notNull(),
    target: text().notNull(),
  },
  (t) => [primaryKey({ columns: [t.sourceId, t.kind, t.key] })],
);

/** What a source said of a call, added whenever it says something new. It outlives the source. */
export const portalRows = pgTable(
  "portal_rows",
  {
    callId: integer()
      .notNull()
      .references(() => calls.id, { onDelete: "cascade" }),
    id: bigint({ mode: "number" }).generatedByDefaultAsIdentity(),
    sourceId: integer().notNull(),
    importId: integer().notNull(),
    /** In the source's own word, and whether that closed a call at the time. */
    status: text(),
    closes: boolean().notNull(),
    /** By column of `import_rows`, but the engineer is an id. */
    cells: jsonb().notNull(),
    /** The fields whose values the call did not take. */
    held: text().array().notNull(),
  },
  (t) => [primaryKey({ columns: [t.callId, t.id] })],
);

export const imports = pgTable("imports", {
  id: id(),
  fileName: text().notNull(),
  actorRole: text().notNull(),
  actorId: integer(),
  actorName: text().notNull(),
  /** How the file's cells are to be read. */
  plan: jsonb().notNull(),
  sourceId: integer().references(() => importSources.id, { onDelete: "set null" }),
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
    /** Where the row itself says whether its Actual Receive is an amount or a code, as an export's does. */
    actualKind: text({ enum: ["amount", "code"] }),
    product: text(),
    warranty: text(),
    serviceType: text(),
    jobStatus: text(),
  },
  (t) => [index("import_rows_import").on(t.importId)],
);
