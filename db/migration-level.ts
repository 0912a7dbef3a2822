import { sql } from "drizzle-orm";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import { type Db, queryRows } from "./connection";
import { migrationsFolder } from "./migrations-folder";

// A database's level is the number of migrations that it has had.

function migrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: migrationsFolder() });
}

export function newestLevel(): number {
  return migrations().length;
}

export async function levelOf(db: Db): Promise<number> {
  const [ledger] = await queryRows(
    db,
    sql`select 1 where to_regclass('drizzle.__drizzle_migrations') is not null`,
  );
  return ledger ? db.$count(sql`drizzle.__drizzle_migrations`) : 0;
}

/** Whoever changes the tables' shape takes turns with whoever reads them all. */
export async function lockLevel(tx: Db, mode: "access share" | "access exclusive"): Promise<void> {
  await tx.execute(`lock table drizzle.__drizzle_migrations in ${mode} mode`);
}

/** Copies that migrate or restore at the same moment take turns. */
export async function takeTurnToMigrate(tx: Db): Promise<void> {
  await tx.execute("select pg_advisory_xact_lock(hashtext('callbook migrations'))");
}

/** Works inside the caller's transaction and can stop short, unlike Drizzle's migrator, whose ledger it shares. */
export async function migrateTo(tx: Db, level: number): Promise<void> {
  await tx.execute("create schema if not exists drizzle");
  await tx.execute(
    "create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)",
  );
  const pending = migrations().slice(await levelOf(tx), level);
  if (pending.length > 0) await lockLevel(tx, "access exclusive");
  for (const { sql: statements, hash, folderMillis } of pending) {
    for (const statement of statements) await tx.execute(statement);
    await tx.execute(
      sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`,
    );
  }
}

const NAMING =
  /(?:create (?:or replace |unlogged |materialized )?(?:table|view|sequence|function|type)(?: if not exists)?|rename to) (?:"?public"?\.)?"?(\w+)/gi;

/** Drops what the migrations made, and leaves whatever else shares the database. */
export async function unmigrate(tx: Db): Promise<void> {
  const level = await levelOf(tx);
  if (level === 0) return;
  await lockLevel(tx, "access exclusive");
  const applied = migrations()
    .slice(0, level)
    .flatMap((migration) => migration.sql);
  const names = [...applied.join("\n").matchAll(NAMING)].map(([, name]) => name).join(",");
  const objects = await queryRows<{ type: string; identity: string }>(
    tx,
    sql`select object.type, object.identity
      from (
        select tableoid, oid, relname as name, relnamespace as namespace from pg_class where relkind in ('r', 'p', 'v', 'm', 'S')
        union all select tableoid, oid, proname, pronamespace from pg_proc
        union all select tableoid, oid, typname, typnamespace from pg_type where typtype = 'e'
      ) found, pg_identify_object(found.tableoid, found.oid, 0) object
      where found.namespace = 'public'::regnamespace and found.name::text = any(string_to_array(${names}, ','))`,
  );
  for (const { type, identity } of objects) await tx.execute(`drop ${type} if exists ${identity} cascade`);
  await tx.execute("delete from drizzle.__drizzle_migrations");
}
