import { expect, test } from "vitest";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { csvOf, fileOf } from "@/lib/testing/import-files";
import { anActor } from "@/lib/testing/records";

withDatabase();

function upload(actor, file?) {
  const form = new FormData();
  if (file) form.set("file", new File([file.bytes], file.name));
  else form.set("note", "no file");
  return api(actor, "POST calldetails/uploadexcel", form);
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
