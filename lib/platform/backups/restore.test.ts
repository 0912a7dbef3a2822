import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { queryRows } from "@/db/connection";
import { migrateTo, newestLevel } from "@/db/migration-level";
import { snapshotIsOpen } from "@/db/snapshot";
import { SYSTEM } from "@/lib/platform/access/actor";
import { saveFile } from "@/lib/platform/files/local-files";
import { enqueue } from "@/lib/platform/outbox/queue";
import { updateCall } from "@/lib/service/calls/update-call";
import { sweep } from "@/lib/service/media/sweep";
import { addMigration, allRows, callWithPhoto, inDataFolder, withDataFolder } from "@/lib/testing/backups";
import { onPostgres, testDb, withDatabase } from "@/lib/testing/database";
import { outboxRows } from "@/lib/testing/push";
import { anActor, refusalOf } from "@/lib/testing/records";
import { AWKWARD_TEXT, PHOTO } from "@/lib/testing/upgrade/centre";
import { Checksum, packArchive, unpackArchive, unreadBytes } from "./archive";
import { MANIFEST, SUMMARY } from "./format";
import { readBackup } from "./read-backup";
import { restoreBackup } from "./restore";
import { streamBackup } from "./write-backup";

withDatabase();
withDataFolder();

let admin, file;
beforeEach(async () => {
  admin = await anActor("admin");
  file = inDataFolder("backup.tar.gz");
});

const run = async (statement) => queryRows(await testDb(), sql.raw(statement));
const backUp = async () => saveFile(file, (await streamBackup(admin, {})).chunks);
const restore = () => restoreBackup(SYSTEM, { file, overwrite: true });
const openSnapshots = () =>
  run(`select from pg_locks where locktype = 'advisory'
    and database = (select oid from pg_database where datname = current_database())`);
const uploadsHeld = () => fs.readdirSync(inDataFolder("uploads")).sort();

/** More than the streams will buffer, in the table that is read first. */
async function makeLarge() {
  await run(`insert into admins (name, email, password_hash)
    select 'Filler', n || '@example.com', (select string_agg(md5(n || '.' || part), '') from generate_series(1, 100) part)
    from generate_series(1, 1500) n`);
}

const structure = () =>
  run(`select pg_get_indexdef(indexrelid) as part from pg_index join pg_class on oid = indrelid where relnamespace = 'public'::regnamespace
    union all select conname || pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace
    union all select pg_get_triggerdef(oid) || tgenabled::text from pg_trigger where not tgisinternal order by 1`);

/** Writes the backup again with its entries changed. Unless told not to, it mends the checksum. */
async function rewrite(change, { mend = true } = {}) {
  const entries = new Map();
  for await (const { name, read } of unpackArchive(file)) entries.set(name, await read());
  const summary = JSON.parse(entries.get(SUMMARY));
  entries.delete(SUMMARY);
  change(entries);
  const checksum = new Checksum();
  for (const [name, bytes] of entries) checksum.add(name, Buffer.from(bytes));
  entries.set(SUMMARY, JSON.stringify(mend ? { ...summary, sha256: checksum.finish() } : summary));
  await saveFile(
    file,
    packArchive(async (add) => {
      for (const [name, bytes] of entries) await add(name, Buffer.from(bytes));
    }),
  );
}

const editing = (name, from, to) => (entries) =>
  entries.set(name, String(entries.get(name)).replace(from, to));
const changeBytes = (change) => fs.writeFileSync(file, change(fs.readFileSync(file)));
const CALLS = "tables/calls/000001.csv";

test("a restore replaces every row and upload only when told to, and keeps the tables' rules", async () => {
  const first = await callWithPhoto(admin, { remarks: AWKWARD_TEXT, collected: "10.05" });
  await run(`update calls set parts = '', route = E'a\\r\\nb\\\\', address = '\\.', model_number = '(,"")'`);
  const [rows, rules] = [await allRows(), await structure()];
  await backUp();
  const later = await callWithPhoto(admin);
  fs.rmSync(inDataFolder("uploads", first.photo));

  expect((await refusalOf(restoreBackup(SYSTEM, { file }))).message).toContain("--overwrite");
  expect((await allRows()).calls).toHaveLength(2);

  // As Safari leaves it.
  changeBytes(gunzipSync);
  await restore();
  expect(await allRows()).toEqual(rows);
  expect(await structure()).toEqual(rules);
  expect(uploadsHeld()).toEqual([first.photo]);
  expect(fs.readFileSync(inDataFolder("uploads", first.photo))).toEqual(PHOTO);
  expect((await callWithPhoto(admin)).id).toBe(later.id + 1);
});

test("a slow download holds no one up, and is of the moment when it began", async () => {
  const { id, photo } = await callWithPhoto(admin);
  await makeLarge();
  const rows = await allRows();
  const { chunks } = await streamBackup(admin, {});
  const start = (await chunks.next()).value;

  await expect.poll(openSnapshots, { timeout: 30_000 }).toEqual([]);
  await updateCall(admin, { id, changes: { remarks: "Later" }, media: { remove: [photo] } });
  await callWithPhoto(admin);
  await sweep();
  fs.writeFileSync(file, Buffer.concat([start, await buffer(chunks)]));
  await sweep();
  expect(uploadsHeld()).not.toContain(photo);

  await restore();
  expect(await allRows()).toEqual(rows);
  expect(uploadsHeld()).toEqual([photo]);
});

test("a download that is abandoned or stalls lets go of the database and the uploads", async () => {
  await callWithPhoto(admin);
  await makeLarge();
  const isOpen = async () => (await queryRows(await testDb(), sql`select ${snapshotIsOpen} as open`))[0].open;
  const abandoned = (await streamBackup(admin, {})).chunks;
  await abandoned.next();
  expect(await isOpen()).toBe(true);
  await abandoned.return();
  expect(await isOpen()).toBe(false);
  expect(await run("select from pg_cursors where is_holdable")).toEqual([]);

  const stalled = (await streamBackup(admin, {})).chunks;
  // Only the reader's wait is put on the fake clock: by now the database has been read, with timers of its own.
  await stalled.next();
  await expect.poll(openSnapshots, { timeout: 30_000 }).toEqual([]);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  await stalled.next();
  vi.advanceTimersByTime(60_000);
  expect((await stalled.next()).done, "a slow reader is waited for").toBe(false);
  vi.advanceTimersByTime(3_600_000);
  vi.useRealTimers();
  await expect.poll(isOpen, { timeout: 30_000 }).toBe(false);
  await expect(buffer(stalled)).rejects.toThrow("stalled");
  expect(unreadBytes()).toBe(0);
});

test.runIf(onPostgres)("more stalled downloads than there are connections hold none of them", async () => {
  await callWithPhoto(admin);
  await makeLarge();
  const downloads = [];
  for (let count = 0; count < 11; count++) downloads.push((await streamBackup(admin, {})).chunks);
  onTestFinished(() => Promise.all(downloads.map((chunks) => chunks.return())));
  const starts = await Promise.all(downloads.map((chunks) => chunks.next()));
  await expect.poll(openSnapshots, { timeout: 30_000 }).toEqual([]);

  fs.writeFileSync(file, Buffer.concat([starts[0].value, await buffer(downloads[0])]));
  expect((await readBackup(file)).summary).toMatchObject({ rows: { admins: 1501 }, uploads: 1 });
});

test("a download is refused while others have too much waiting in memory", async () => {
  const backlog = { bytes: 101_000_000 };
  globalThis.callbookBacklogs.add(backlog);
  onTestFinished(() => globalThis.callbookBacklogs.delete(backlog));
  expect((await refusalOf(backUp())).kind).toBe("throttled");
  backlog.bytes = 0;
  expect((await backUp()).rows.admins).toBe(1);
});

test("a bad file is refused with its reason, and changes nothing", async () => {
  const { photo } = await callWithPhoto(admin, { customerName: "Asha" });
  await backUp();
  const sound = fs.readFileSync(file);
  // So that a failed restore has an upload to take back.
  fs.rmSync(inDataFolder("uploads", photo));
  const kept = await callWithPhoto(admin);
  const [rows, rules] = [await allRows(), await structure()];

  const flipped = (at) => (bytes) =>
    bytes.fill(bytes.at(at) ^ 0xff, bytes.length + at, bytes.length + at + 1);
  const cases = [
    ["no such file", () => fs.rmSync(file)],
    ["not a Callbook backup", () => changeBytes(() => "")],
    ["not a Callbook backup", () => changeBytes(() => randomBytes(5000).fill(0, 0, 1))],
    ["not a Callbook backup", () => changeBytes(() => gzipSync("Call No,Mobile\n".repeat(99)))],
    ["not a Callbook backup", () => rewrite((entries) => entries.delete(MANIFEST))],
    ["cut short", () => changeBytes((bytes) => bytes.subarray(0, bytes.length / 2))],
    ["cut short", () => changeBytes((bytes) => bytes.subarray(0, -4))],
    ["damaged", () => changeBytes((bytes) => gunzipSync(bytes).subarray(0, 9000))],
    ["damaged", () => changeBytes(flipped(-600))],
    ["damaged", () => changeBytes(flipped(-6))],
    ["checksum", () => rewrite(editing(CALLS, "Asha", "Usha"), { mend: false })],
    ["checksum", () => rewrite((entries) => entries.delete(`uploads/${photo}`), { mend: false })],
    ["no place in a backup", () => rewrite((entries) => entries.set("uploads/../outside", "x"))],
    ["no place in a backup", () => rewrite((entries) => entries.set(inDataFolder("outside"), "x"))],
    ["newer version", () => rewrite(editing(MANIFEST, '"format": 1', '"format": 3'))],
    ["newer version", () => rewrite(editing(MANIFEST, /"level": \d+/, `"level": ${newestLevel() + 1}`))],
    // Only loading finds these.
    ["does not have the columns", () => rewrite(editing(MANIFEST, '"customer_name"', '"client"'))],
    ["wrong number of rows", () => rewrite((entries) => entries.delete("tables/customers/000001.csv"))],
    [/foreign key|add constraint/, () => rewrite((entries) => entries.delete("tables/brands/000001.csv"))],
    ["calls_customer_name_trimmed", () => rewrite(editing(CALLS, "Asha", '""'))],
  ];
  for (const [reason, spoil] of cases) {
    fs.writeFileSync(file, sound);
    await spoil();
    await expect(restore(), String(spoil)).rejects.toThrow(reason);
  }
  expect(await allRows()).toEqual(rows);
  expect(await structure()).toEqual(rules);
  expect(uploadsHeld()).toEqual([kept.photo]);
  expect(fs.existsSync(inDataFolder("outside"))).toBe(false);
});

test("waiting messages are not sent again, and what was left out is named", async () => {
  const states = ["waiting", "held", "sending", "sent"];
  const messages = ["push", "whatsapp"].flatMap((channel) =>
    states.map((state) => ({ channel, state, batch: "b", recipient: "1", payload: {} })),
  );
  await enqueue(await testDb(), messages);
  fs.rmSync(inDataFolder("uploads", (await callWithPhoto(admin)).photo));
  await run(`create table "Other notes" as select 'theirs' as note`);
  onTestFinished(() => run(`drop table "Other notes"`));
  await backUp();

  expect(await restore()).toMatchObject({
    stoppedMessages: 6,
    skippedTables: ["Other notes"],
    summary: { uploads: 0, missingUploads: 1 },
  });
  expect((await outboxRows()).map(({ state }) => state).join(" ")).toBe(
    "cancelled cancelled cancelled sent unknown unknown unknown sent",
  );
  expect(await run(`table "Other notes"`)).toEqual([{ note: "theirs" }]);
});

test.runIf(onPostgres)(
  "a backup that begins during a migration waits for it, and has every row",
  async () => {
    await callWithPhoto(admin);
    addMigration("ALTER TABLE customers ADD COLUMN later float DEFAULT random()");
    onTestFinished(async () => {
      await run("alter table customers drop column later");
      await run(
        "delete from drizzle.__drizzle_migrations where id = (select max(id) from drizzle.__drizzle_migrations)",
      );
    });
    let backingUp;
    await (await testDb()).transaction(async (tx) => {
      await migrateTo(tx, newestLevel());
      backingUp = backUp();
      const waiting =
        "select from pg_stat_activity where datname = current_database() and wait_event = 'relation'";
      await expect.poll(() => run(waiting), { timeout: 30_000 }).toHaveLength(1);
    });
    expect((await backingUp).rows.customers).toBe(1);
  },
);

// Last, because it leaves the database at a later level.
test("a later version migrates an older backup's rows, and backs up its own new table", async () => {
  await callWithPhoto(admin, { customerName: "Asha" });
  await backUp();
  addMigration("CREATE TABLE greetings AS SELECT 'Hello ' || customer_name AS text FROM calls");
  await restore();
  expect(await run("table greetings")).toEqual([{ text: "Hello Asha" }]);

  await run("update greetings set text = 'Namaste'");
  await backUp();
  await restore();
  expect(await run("table greetings")).toEqual([{ text: "Namaste" }]);
});
