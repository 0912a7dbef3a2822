import fs from "node:fs";
import path from "node:path";
import { button, field, submitCall, typeNewCall } from "../support/call-form";
import { expectNothingHalfDone, inspect } from "../support/inspect";
import { addCall, addMasters, callCount, dumpFile, uploadDump } from "../support/records";
import { smallDisk } from "../support/small-disk";
import { expect, signIn, test, withServer } from "../support/test";

const DISK_FULL = "The server's disk is full. Free some space, then try again.";
const REFUSED = { status: 503, body: { error: DISK_FULL } };
const PHOTO = { name: "unit.png", mimeType: "image/png", buffer: fs.readFileSync("docs/call-list.png") };

// The log grows by a file every 16 MB. This makes one call's COMMIT be the write that needs the next file.
const LONG_COMMIT = `
  create function fill_log() returns trigger language plpgsql as $$ begin
    perform pg_logical_emit_message(true, 'filler', repeat('x', 1000000)) from generate_series(1, 50);
    return null;
  end $$;
  create constraint trigger fill_log after insert on calls initially deferred
    for each row when (new.call_number = 'LONG') execute function fill_log()`;

let disk: ReturnType<typeof smallDisk>;
const acknowledged: string[] = [];

withServer(async () => {
  disk = smallDisk();
  await inspect(disk, (sql) => sql(LONG_COMMIT));
  return disk.env;
});
test.afterAll(() => disk.dispose());
test.describe.configure({ mode: "serial" });
test.beforeAll(({ server }) => addMasters(server));
test.beforeEach(async ({ page }) => {
  test.info().annotations.push({ type: "disk", description: disk.kind });
  await signIn(page);
});

test("a save, an import and an upload say that the disk is full, and work once it is not", async ({
  server,
  page,
}) => {
  const dump = dumpFile(server, 500);
  const uploads = path.join(disk.dataDir, "uploads");
  expect((await addCall(server, 0)).status).toBe(201);
  acknowledged.push("C-0");
  await page.goto("/admin/calldetails/edit-calldetails/1");
  await field(page, "Add files to Service Images").setInputFiles(PHOTO);
  await submitCall(page);
  await page.goto("/admin/calldetails/edit-calldetails/1");
  disk.fill();

  // Calls fit into the pages that their tables already have, until one does not.
  for (let number = 1; ; number++) {
    const reply = await addCall(server, number);
    if (reply.status !== 201) {
      expect(reply).toMatchObject(REFUSED);
      break;
    }
    expect(acknowledged.push(`C-${number}`)).toBeLessThan(200);
  }
  expect(await uploadDump(server, dump)).toMatchObject(REFUSED);
  await field(page, "Add files to Service Images").setInputFiles(PHOTO);
  await expect(page.getByText(DISK_FULL)).toBeVisible();
  expect(fs.readdirSync(uploads)).toHaveLength(1);
  expect(await callCount(server)).toBe(acknowledged.length);

  disk.free();
  await page.getByRole("button", { name: "Retry" }).click();
  await submitCall(page);
  expect(fs.readdirSync(uploads)).toHaveLength(2);
  expect((await uploadDump(server, dump)).body.createdBusinesses).toHaveLength(500);
});

test("a database that stops because its log cannot grow starts again by itself", async ({ server, page }) => {
  const call = { "Customer Name": "Mita Sen", "Service Type": "Breakdown" };
  // A save through the same form first gives each table that it writes a page with room, so only the log must grow.
  await typeNewCall(page, { "Call Number": "C-500", "Contact Number": "9333333332", ...call });
  await submitCall(page);
  acknowledged.push("C-500");
  await typeNewCall(page, { "Call Number": "LONG", "Contact Number": "9333333333", ...call });
  disk.fill();
  await button(page, "Submit").click();
  await expect(page.getByText(`Failed to create call details. ${DISK_FULL}`)).toBeVisible();
  expect(server.output()).toContain("EngineCrash");

  disk.free();
  await expect.poll(async () => (await server.api("GET", "health")).status).toBe(200);
  await submitCall(page);

  await server.stop("SIGKILL");
  await inspect(disk, async (sql) => {
    const stored = await sql("select call_number from calls where call_number not like 'D-%' order by id");
    expect(stored.map((call) => call.call_number)).toEqual([...acknowledged, "LONG"]);
    await expectNothingHalfDone(sql);
  });
});
