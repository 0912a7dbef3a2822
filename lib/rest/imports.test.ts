import { expect, onTestFinished, test, vi } from "vitest";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { csvOf, fileOf } from "@/lib/testing/import-files";
import { anActor } from "@/lib/testing/records";

withDatabase();

function upload(actor, file?, headers?) {
  const form = new FormData();
  if (file) form.set("file", new File([file.bytes], file.name));
  else form.set("note", "no file");
  return api(actor, "POST calldetails/uploadexcel", form, headers);
}

test("the reply accounts for every row", async () => {
  const admin = await anActor("admin");
  await upload(admin, csvOf({}));
  const other = { "Call Number": "B-1", Mobile: "9000000002" };
  const file = csvOf(
    {},
    other,
    other,
    { "Call Number": "A-2" },
    { "Call Number": "A-3", Mobile: "9.19E+11" },
  );
  expect(await upload(admin, file)).toMatchObject({
    status: 200,
    body: {
      createdBusinesses: [expect.any(String), expect.any(String)],
      duplicatesInFile: ["9000000002"],
      duplicatesInDB: ["9000000001"],
      repeatCustomers: ["9000000001"],
      rejected: [{ line: 6, column: "Mobile", value: "9.19E+11" }],
      warnings: [],
    },
  });
});

test("a refused or missing file is 400, with the cause", async () => {
  const admin = await anActor("admin");
  expect(await upload(admin, fileOf("x", "calls.pdf"))).toEqual({
    status: 400,
    body: { error: "Please upload a valid CSV file" },
  });
  expect(await upload(admin)).toMatchObject({ status: 400, body: { error: { file: expect.any(String) } } });
});

test("only an admin may upload", async () => {
  expect((await upload(null, csvOf({}))).status).toBe(401);
  expect((await upload(await anActor("teamLeader"), csvOf({}))).status).toBe(403);
});

test.each([
  ["POST calldetails/uploadexcel", "100 MB"],
  ["POST calldetails/create", "100 MB"],
  ["POST customer-banner", "10 MB"],
])("%s refuses too large a body with its published limit, %s", async (line, limit) => {
  expect(await api(await anActor("admin"), line, new FormData(), { "content-length": "200000000" })).toEqual({
    status: 413,
    body: { error: `The request is larger than the limit of ${limit}` },
  });
});

test("a large upload stays unread until the one before it has ended, and a small one does not wait", async () => {
  const admin = await anActor("admin");
  function endlessUpload() {
    const sent = { isRead: false, cut: () => {}, reply: undefined };
    const pull = (controller) => {
      sent.isRead = true;
      sent.cut = () => controller.error(new Error("Gone"));
    };
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    const headers = { "content-type": "multipart/form-data; boundary=x", "content-length": "99000000" };
    sent.reply = api(admin, "POST calldetails/uploadexcel", body, headers);
    return sent;
  }
  const first = endlessUpload();
  await expect.poll(() => first.isRead).toBe(true);
  const second = endlessUpload();
  expect((await upload(admin, csvOf({}), { "content-length": "1000" })).status).toBe(200);
  expect(second.isRead).toBe(false);

  first.cut();
  await expect.poll(() => second.isRead).toBe(true);
  second.cut();
  expect([(await first.reply).status, (await second.reply).status]).toEqual([400, 400]);
});

test("a large upload that stalls gives up its turn after a minute", async () => {
  const admin = await anActor("admin");
  let pull;
  const asked = new Promise((resolve) => {
    pull = resolve;
  });
  const body = new ReadableStream({ pull }, { highWaterMark: 0 });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const stalled = api(admin, "POST calldetails/uploadexcel", body, {
    "content-type": "multipart/form-data; boundary=x",
  });
  await asked;
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();

  expect(await stalled).toEqual({
    status: 503,
    body: { error: "Nothing of the request arrived for a minute. Send it again." },
  });
  expect((await upload(admin, csvOf({}))).status).toBe(200);
});

test("a form that declares no length is cut off at its limit", async () => {
  const body = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(1_000_000)) });
  const headers = { "content-type": "multipart/form-data; boundary=x" };
  expect((await api(await anActor("admin"), "POST customer-banner", body, headers)).status).toBe(413);
});
