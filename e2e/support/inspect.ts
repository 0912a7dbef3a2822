import fs from "node:fs";
import path from "node:path";
import v8 from "node:v8";
import { expect } from "@playwright/test";
import postgres from "postgres";
import { startPglite } from "@/db/embedded";

// Optimising PGlite's WebAssembly takes longer than the few statements that a test runs here.
v8.setFlagsFromString("--liftoff-only");

/** Runs statements, and returns the last one's rows. */
export type Sql = (statements: string) => Promise<Record<string, unknown>[]>;

export type Database = { url: string } | { dataDir: string };

/** Works on a database directly. An embedded one's server must be stopped. */
export async function inspect<Result>(database: Database, work: (sql: Sql) => Promise<Result>) {
  if ("url" in database) {
    const client = postgres(database.url, { max: 1 });
    const lastRows = (result) => [...(Array.isArray(result.at(-1)) ? result.at(-1) : result)];
    return work(async (statements) => lastRows(await client.unsafe(statements))).finally(() => client.end());
  }
  const client = await startPglite({ dataDir: path.join(database.dataDir, "database") });
  return work(async (statements) => (await client.exec(statements)).at(-1)?.rows ?? []).finally(() =>
    client.close(),
  );
}

/** For each thing that a write cut short could leave, the query that finds it. */
const HALF_DONE = {
  "a call without its history": `select from calls
    where (select count(*) from call_history where call_id = calls.id and action = 'created') <> 1`,
  "an edit and its history apart": `select from calls where parts is distinct from (
    select changes -> 'parts' ->> 'to' from call_history
    where call_id = calls.id and changes ? 'parts' order by id desc limit 1)`,
  "a call without its customer": `select contact_number from calls
    except (select mobile from customers union select mobile from customer_arrivals)`,
  "a customer without a call": "select mobile from customers except select contact_number from calls",
  "kept counts that are off": `select from (
    select brand_id, job_status_id, mismatched, calls from call_counts union all
    select brand_id, job_status_id, mismatched, -1 from calls
  ) both_ways group by brand_id, job_status_id, mismatched having sum(calls) <> 0`,
  "a call and its ledger apart": `select from calls
    where coalesce(collected, 0) <> (select coalesce(sum(amount), 0) from payments where call_id = calls.id)`,
  "balances that are off": `select from (
    select call_id, amount from payments where method = 'cash' and not at_counter
    union all select call_id, -amount from hand_ins union all select call_id, -holds from balances
  ) all_cash group by call_id having sum(amount) <> 0`,
  "the ledger and its history apart": `select
    where (select count(*) from hand_ins where method <> 'noted') <> (select count(*) from call_history where changes ? 'hand_in')`,
  "an import and its calls apart": `select from imports where created_call_ids <> array(
    select call_id from call_history where source = 'import' and import_id = imports.id and action = 'created' order by 1)`,
  "rows still staged for a finished import": `select from import_rows
    join imports on imports.id = import_id where committed_at is not null`,
};

export async function expectNothingHalfDone(sql: Sql) {
  for (const [fault, query] of Object.entries(HALF_DONE)) expect(await sql(query), fault).toHaveLength(0);
}

/**
 * Makes imports stop at their last statement, with every call written and nothing committed, until `release`.
 * The signals are tables' sizes, which show outside the transaction and outside a busy embedded server.
 */
export async function holdImports(database: Database) {
  const file = await inspect(database, async (sql) => {
    await sql(`
      create table reached (calls integer);
      create table released (calls integer);
      create function hold_import() returns trigger language plpgsql as $$ begin
        if exists (select from calls where call_number like 'D-%') then insert into reached values (1); end if;
        while pg_relation_size('released') = 0 loop perform pg_sleep(0.05); end loop;
        return null;
      end $$;
      create trigger hold_import after delete on import_rows execute function hold_import()`);
    return String((await sql("select pg_relation_filepath('reached') as file"))[0]?.file);
  });
  const size = async () =>
    "url" in database
      ? (await inspect(database, (sql) => sql("select pg_relation_size('reached')::int as size")))[0]?.size
      : fs.statSync(path.join(database.dataDir, "database", file)).size;
  return {
    reached: () => expect.poll(size, { intervals: [100], timeout: 30_000 }).toBeGreaterThan(0),
    release: (sql: Sql) => sql("insert into released values (1)"),
  };
}
