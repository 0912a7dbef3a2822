import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { calls } from "@/db/schema/calls";
import { saveBusiness } from "@/lib/directory/business/business";
import { createCall } from "@/lib/service/calls/create-call";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { anActor, callValues } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { getFirstSteps } from "./first-steps";

withDatabase();

const fileOf = (prefix, ...statuses) =>
  csvOf(...statuses.map((status, index) => ({ "Call Number": `${prefix}${index}`, "Job Status": status })));

test("each step ticks itself from the data, and the list goes once all are done", async () => {
  const admin = await anActor("admin");
  const done = async () =>
    Object.entries(await getFirstSteps(admin, {})).flatMap(([step, is]) => (is ? step : []));
  expect(await done()).toEqual([]);
  await saveBusiness(admin, { name: "Cool Care", phone: null });
  await anActor("engineer");
  await importFile(admin, fileOf("D", "Open", "Open", "Closed"));
  expect(await done()).toEqual(["business", "engineers", "dump"]);
  await importFile(admin, { ...fileOf("D", "Closed", "Closed", "Closed"), update: true });
  expect(await done()).toEqual(["business", "engineers", "dump"]);

  const register = await importFile(admin, fileOf("R", "Closed", "Closed", "Open"));
  expect(await getFirstSteps(admin, {})).toBeNull();
  await undoImport(admin, { id: register.id });
  expect(await done()).toEqual(["business", "engineers", "dump"]);
});

test("a centre whose first call is over a week old is not new", async () => {
  const admin = await anActor("admin");
  await importFile(admin, fileOf("D", "Open"));
  await (await testDb()).update(calls).set({ createdAt: sql`now() - interval '8 days'` });
  expect(await getFirstSteps(admin, {})).toBeNull();
});

test("nor is one that has typed ten calls", async () => {
  const admin = await anActor("admin");
  for (let typed = 0; typed < 10; typed++) {
    expect(await getFirstSteps(admin, {})).not.toBeNull();
    await createCall(admin, { values: await callValues() });
  }
  expect(await getFirstSteps(admin, {})).toBeNull();
});
