import fs from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { testDb, withDatabase } from "@/lib/testing/database";
import { queryRows } from "./connection";

withDatabase();

/** Each of Callbook's own functions by name, with the triggers that run it. */
async function definitions(db) {
  const rows = await queryRows(
    db,
    sql`select proname::text as name, pg_get_functiondef(oid) as body,
        (select string_agg(pg_get_triggerdef(t.oid), E'\n' order by tgname) from pg_trigger t where tgfoid = p.oid) as triggers
      from pg_proc p where pronamespace = 'public'::regnamespace
        and not exists (select from pg_depend where classid = p.tableoid and objid = p.oid and deptype = 'e')`,
  );
  return Object.fromEntries(rows.map(({ name, ...definition }) => [name, definition]));
}

test("db/functions holds just the functions and triggers that the migrations leave, a file for each", async () => {
  const db = await testDb();
  const migrated = await definitions(db);
  const files = fs.readdirSync("db/functions");
  expect(files.toSorted()).toEqual(
    Object.keys(migrated)
      .map((name) => `${name}.sql`)
      .toSorted(),
  );

  const fromFiles = await db.transaction(async (tx) => {
    await tx.execute(`drop function ${Object.keys(migrated)} cascade`);
    await tx.execute("set local check_function_bodies to off");
    for (const file of files) {
      const statements = fs.readFileSync(`db/functions/${file}`, "utf8").split("--> statement-breakpoint");
      for (const statement of statements) await tx.execute(statement);
    }
    return definitions(tx);
  });
  expect(fromFiles).toEqual(migrated);
});
