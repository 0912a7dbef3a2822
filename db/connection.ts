import { type SQL, sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { Lane } from "./lanes";

/** The pool or one of its transactions, on either driver. */
export type Db = PgDatabase<PgQueryResultHKT>;

export type Connection = {
  kind: "embedded" | "postgres";
  db: Db;
  /** The embedded database has one connection for everything. */
  lanes?: Record<Lane, Db>;
  migrate: () => Promise<void>;
  close: () => Promise<void>;
};

export function inLane({ db, lanes }: Connection, lane: Lane): Db {
  return lanes?.[lane] ?? db;
}

/**
 * Runs raw SQL and returns its rows. The drivers disagree on dates and 64-bit numbers,
 * so cast those to `text` or `int` in the query.
 */
export async function queryRows<Row>(db: Db, statement: SQL): Promise<Row[]> {
  const result = (await db.execute(statement)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? [...result] : result.rows;
}

/** The same through JSON, on which the drivers agree: days are text and numbers are numbers. Cast money to `text`. */
export async function queryJson<Row>(db: Db, statement: SQL): Promise<Row[]> {
  const [row] = await queryRows<{ all: string | null }>(
    db,
    sql`select json_agg(found)::text as all from (${statement}) found`,
  );
  return JSON.parse(row?.all ?? "[]");
}

/** Reads from one snapshot. PostgreSQL would spend longer compiling a report's many subqueries than running them. */
export function readReport<Output>(db: Db, read: (tx: Db) => Promise<Output>): Promise<Output> {
  return db.transaction(
    async (tx) => {
      await tx.execute(sql`set local jit to off`);
      return read(tx);
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}
