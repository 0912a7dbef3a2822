import { randomBytes } from "node:crypto";
import { type SQLWrapper, sql } from "drizzle-orm";
import { listTables, quoted, readSequences, type SequenceValues, type TableShape } from "./catalogue";
import { type Connection, type Db, inLane, queryRows } from "./connection";
import { levelOf, lockLevel } from "./migration-level";

const PIECE_CHARACTERS = 500_000;
const FIRST_PIECE_ROWS = 20;
const MOST_PIECE_ROWS = 2000;
// Any number would do, so long as no other advisory lock has it.
const SNAPSHOT_LOCK = sql.raw("1128415819");

export type Snapshot = {
  takenAt: string;
  level: number;
  tables: TableShape[];
  sequences: SequenceValues;
  /** Lines of CSV, a few at a time, from a table or an extra query. Each can be read once. */
  lines: (name: string) => AsyncGenerator<string[]>;
};

// Next loads this module once per bundle.
const shared = globalThis as { callbookFileKeepers?: number };

/** For work that needs a snapshot's files after closing it. It holds no connection, and binds only this process. */
export async function keepingFiles<Result>(work: () => Promise<Result>): Promise<Result> {
  shared.callbookFileKeepers = (shared.callbookFileKeepers ?? 0) + 1;
  try {
    return await work();
  } finally {
    shared.callbookFileKeepers--;
  }
}

/** True while any process reads a snapshot, whose rows may name files that have since been given up. */
export const snapshotIsOpen: SQLWrapper = {
  getSQL: () =>
    shared.callbookFileKeepers
      ? sql`true`
      : sql`exists (select from pg_locks where locktype = 'advisory' and objid = ${SNAPSHOT_LOCK}
          and database = (select oid from pg_database where datname = current_database()))`,
};

/** PostgreSQL writes a row as CSV would, but in brackets and with its backslashes doubled. */
function csvLine(row: string): string {
  return row.slice(1, -1).replaceAll("\\\\", "\\");
}

async function* fetchLines(db: Db, cursor: string): AsyncGenerator<string[]> {
  for (let wanted = FIRST_PIECE_ROWS; ; ) {
    const rows = await queryRows<{ row: string }>(db, sql.raw(`fetch ${wanted} from ${cursor}`));
    if (rows.length > 0) yield rows.map(({ row }) => csvLine(row));
    if (rows.length < wanted) return;
    const rowSize = rows.reduce((sum, { row }) => sum + row.length, 0) / rows.length;
    wanted = Math.min(Math.ceil(PIECE_CHARACTERS / rowSize), MOST_PIECE_ROWS);
  }
}

type Declared = Omit<Snapshot, "lines"> & { cursors: Map<string, string> };

async function declare(tx: Db, extras: Record<string, string>, held: boolean): Promise<Declared> {
  const takenAt = new Date().toISOString();
  const tables = await listTables(tx);
  const queries = tables.map(({ name, columns }) => [
    name,
    `select row(${quoted(...columns)}) from ${quoted(name)}`,
  ]);
  const cursors = new Map<string, string>();
  for (const [name = "", query] of [...queries, ...Object.entries(extras)]) {
    const cursor = `snapshot_${randomBytes(8).toString("hex")}`;
    await tx.execute(`declare ${cursor} no scroll cursor ${held ? "with" : "without"} hold for ${query}`);
    cursors.set(name, cursor);
  }
  return { takenAt, level: await levelOf(tx), tables, sequences: await readSequences(tx), cursors };
}

function readable(db: Db, { cursors, ...contents }: Declared): Snapshot {
  return { ...contents, lines: (name) => fetchLines(db, cursors.get(name) ?? "") };
}

/**
 * Lets `read` take its time over the whole database as it is now, while others go on changing it.
 * `extras` are more queries to answer as of the same moment. Each selects one `row(…)`.
 */
export async function withSnapshot<Result>(
  source: Connection,
  extras: Record<string, string>,
  read: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  const db = inLane(source, "long");
  if (source.kind === "postgres") {
    return db.transaction(
      async (tx) => {
        // Before any query fixes the snapshot, to which a table that a migration then rewrote would look empty.
        await lockLevel(tx, "access share");
        await tx.execute(sql`select pg_advisory_xact_lock_shared(${SNAPSHOT_LOCK})`);
        return read(readable(tx, await declare(tx, extras, false)));
      },
      { isolationLevel: "repeatable read", accessMode: "read only" },
    );
  }
  // An open transaction would keep everyone from the one connection. Held cursors outlive theirs,
  // because the commit copies their rows to temporary files.
  await db.execute(sql`select pg_advisory_lock_shared(${SNAPSHOT_LOCK})`);
  let declared: Declared | undefined;
  try {
    declared = await db.transaction((tx) => declare(tx, extras, true));
    return await read(readable(db, declared));
  } finally {
    await db.execute(sql`select pg_advisory_unlock_shared(${SNAPSHOT_LOCK})`);
    for (const cursor of declared?.cursors.values() ?? []) await db.execute(`close ${cursor}`);
  }
}
