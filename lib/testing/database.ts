import "@/lib/listeners";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { afterAll, beforeAll, beforeEach, inject } from "vitest";
import { connection, replaceConnection } from "@/db/client";
import { queryRows } from "@/db/connection";
import { connectToPglite, startPglite } from "@/db/embedded";
import { connectToPostgres } from "@/db/postgres";

export const onPostgres = Boolean(process.env.TEST_DATABASE_URL);

async function openScratchPostgres(serverUrl) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const server = postgres(serverUrl, { max: 1 });
  await server`create database ${server(name)} template ${server(inject("databaseTemplate"))}`;
  const opened = connectToPostgres(Object.assign(new URL(serverUrl), { pathname: name }).href);
  const close = async () => {
    await opened.close();
    await server`drop database ${server(name)} with (force)`;
    await server.end();
  };
  return { ...opened, close };
}

async function openScratchEmbedded() {
  const loadDataDir = new Blob([fs.readFileSync(inject("databaseImage"))]);
  return connectToPglite(await startPglite({ loadDataDir }));
}

export async function testDb() {
  return (await connection()).db;
}

let resetScript = "";

/** Puts every table back as the migrations left it. */
export async function resetDatabase() {
  await (await testDb()).execute(sql.raw(resetScript));
}

async function rememberMigratedRows(db) {
  const tables = await queryRows(
    db,
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  );
  await db.execute(sql`create schema migrated`);
  const steps = ["set local session_replication_role = replica"];
  for (const { name } of tables) {
    steps.push(`delete from ${name}`);
    const rows = await queryRows(db, sql.raw(`select 1 from ${name} limit 1`));
    if (rows.length === 0) continue;
    await db.execute(sql.raw(`create table migrated.${name} as table ${name}`));
    steps.push(`insert into ${name} table migrated.${name}`);
  }
  resetScript = `do $$ begin ${steps.join("; ")}; end $$`;
}

/** Gives each test in the file a newly migrated database: PostgreSQL if TEST_DATABASE_URL is set, else embedded. */
export function withDatabase() {
  beforeAll(async () => {
    const opened = await (onPostgres
      ? openScratchPostgres(process.env.TEST_DATABASE_URL)
      : openScratchEmbedded());
    replaceConnection(opened);
    await rememberMigratedRows(opened.db);
  });
  beforeEach(resetDatabase);
  afterAll(async () => {
    await (await connection()).close();
    replaceConnection(undefined);
  });
}
