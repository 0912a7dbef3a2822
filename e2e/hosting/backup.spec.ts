import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import postgres from "postgres";
import { readBackup } from "@/lib/platform/backups/read-backup";
import { FIRST_RELEASE_BACKUP, PASSWORD, PHOTO } from "@/lib/testing/upgrade/centre";
import { endProgram, runCallbook, spawnCallbook } from "../support/command";
import { startPgBouncer } from "../support/pgbouncer";
import { type ScratchPostgres, scratchPostgres } from "../support/postgres";
import { newSecrets, startCopy } from "../support/serverless";
import { signIn } from "../support/test";
import { UploadThingStandIn } from "../support/uploadthing";

test.describe.configure({ mode: "serial" });

let folder: string;
let cluster: ScratchPostgres;
let sql: postgres.Sql;
let hosted: Record<string, string>;
const inFolder = (name: string) => path.join(folder, name);

test.beforeAll(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-backup-"));
  cluster = await scratchPostgres();
  // As at a host: the database's owner is no superuser.
  const server = postgres(cluster.url("postgres"));
  await server`create role centre login`;
  await server`create database centre owner centre`;
  await server`alter database centre set timezone = 'UTC'`.finally(server.end);
  hosted = {
    DATABASE_URL: cluster.url("centre").replace("postgres@", "centre@"),
    DATA_DIR: inFolder("hosted"),
  };
  sql = postgres(hosted.DATABASE_URL);
});

test.afterAll(async () => {
  await sql.end();
  cluster.dispose();
  fs.rmSync(folder, { recursive: true });
});

async function succeed(args: string[], env: Record<string, string>) {
  const { code, output } = await runCallbook(args, { TZ: "UTC", ...env });
  expect(code, output).toBe(0);
  return output;
}

async function contentsOf(file: string) {
  const lines: string[] = [];
  const { manifest } = await readBackup(file, async (part) => {
    const name = part.kind === "upload" ? part.id : part.table.name;
    lines.push(
      ...String(part.bytes)
        .split("\n")
        .map((line) => `${name}: ${line}`),
    );
  });
  return { lines: lines.sort(), sequences: manifest.sequences };
}

test("a centre moves from the embedded database to PostgreSQL and back, unchanged", async ({ browser }) => {
  test.slow();
  const embedded = { DATA_DIR: inFolder("embedded") };
  await succeed(["restore", FIRST_RELEASE_BACKUP], embedded);
  await succeed(["backup", inFolder("up.tar.gz")], embedded);
  await succeed(["restore", inFolder("up.tar.gz")], hosted);
  const [photo] = await sql`select id from stored_files where call_id = 3`;
  expect(fs.readFileSync(inFolder(`hosted/uploads/${photo.id}`))).toEqual(PHOTO);

  // The way back is a download from a serverless copy, which can write no file, through a pooler.
  const pooler = await startPgBouncer(cluster.port);
  const storage = await new UploadThingStandIn().start();
  const copy = await startCopy(folder, {
    ...hosted,
    ...newSecrets(),
    ...storage.env,
    DATABASE_URL: pooler.url("centre"),
  });
  try {
    const page = await browser.newPage({ baseURL: `http://127.0.0.1:${copy.port}` });
    await signIn(page, { role: "admin", login: "owner@example.com", password: PASSWORD });
    await page.goto("/admin/backups");
    await expect(page.getByText("Callbook takes none on this host")).toBeVisible();
    fs.writeFileSync(inFolder("down.tar.gz"), await (await page.request.get("/screen/backup")).body());
    await page.close();
  } finally {
    await Promise.all([endProgram(copy), pooler.stop(), storage.stop()]);
  }
  await succeed(["restore", inFolder("down.tar.gz"), "--overwrite"], { ...embedded, BACKUP_KEEP: "0" });
  await succeed(["backup", inFolder("home.tar.gz")], embedded);

  const [up, home] = [await contentsOf(inFolder("up.tar.gz")), await contentsOf(inFolder("home.tar.gz"))];
  const butTheSignIn = (lines: string[]) => lines.filter((line) => !line.startsWith("throttles"));
  expect(up.lines.length).toBeGreaterThan(100);
  expect(butTheSignIn(home.lines)).toEqual(butTheSignIn(up.lines));
  expect(home.sequences).toEqual(up.sequences);
});

test("a server on PostgreSQL takes daily backups, which a new machine restores from the second folder", async () => {
  fs.mkdirSync(inFolder("drive"));
  const running = spawnCallbook(["start"], { ...hosted, PORT: "0", BACKUP_COPY_DIR: inFolder("drive") });
  const copies = () =>
    fs
      .readdirSync(inFolder("drive"), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith("daily.tar.gz"));
  try {
    await expect.poll(copies, { timeout: 40_000 }).toHaveLength(1);
  } finally {
    await endProgram(running);
  }
  const output = await succeed(["restore", inFolder(`drive/${copies()[0]}`), "--overwrite"], {
    ...hosted,
    DATA_DIR: inFolder("new"),
  });
  expect(output).toContain("Restored 3 calls and 2 uploads");
  expect(fs.readdirSync(inFolder("new/uploads"))).toEqual(fs.readdirSync(inFolder("hosted/uploads")));
});

test("an export of more than 40,000 calls is saved in batches", async () => {
  const server = postgres(cluster.url("centre"), { max: 1 });
  await server`set session_replication_role = replica`;
  await server`insert into calls (call_date, customer_name, contact_number, brand_id, product_id, warranty_id,
      service_type_id, job_status_id, closed)
    select '2026-04-01', 'A', '9000000001', 1, 1, 1, 1, 4, true from generate_series(1, 40000)`.finally(
    server.end,
  );
  const output = await succeed(["export", inFolder("calls.xlsx")], hosted);
  expect(output).toMatch(/40,000 calls in .*calls_Batch1\.xlsx\nSaved 2 calls in .*calls_Batch2\.xlsx/);
  const rowsIn = (name: string) =>
    strFromU8(unzipSync(fs.readFileSync(inFolder(name)))["xl/worksheets/sheet1.xml"]).match(/<row/g)?.length;
  expect([rowsIn("calls_Batch1.xlsx"), rowsIn("calls_Batch2.xlsx")]).toEqual([40_001, 3]);
});

test("an owner can overwrite its database, but not one of a newer version", async () => {
  await succeed(["restore", FIRST_RELEASE_BACKUP, "--overwrite"], hosted);
  await sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9e15)`;
  await sql`update business set name = 'Newer'`;
  for (const args of [["start"], ["restore", FIRST_RELEASE_BACKUP, "--overwrite"]]) {
    expect(await runCallbook(args, { ...hosted, PORT: "0" })).toEqual({
      code: 1,
      output: expect.stringContaining("belongs to a newer version"),
    });
  }
  expect([...(await sql`select name, (select count(*)::int from calls) from business`)]).toEqual([
    { name: "Newer", count: 3 },
  ]);
});
