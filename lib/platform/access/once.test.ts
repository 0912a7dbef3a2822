import { sql } from "drizzle-orm";
import { beforeEach, expect, test, vi } from "vitest";
import { calls } from "@/db/schema/calls";
import { engineers } from "@/db/schema/masters";
import { saveKeys } from "@/db/schema/save-keys";
import { createEngineer } from "@/lib/directory/masters/engineers";
import { createCall } from "@/lib/service/calls/create-call";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, newPhone } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";

withDatabase();

let admin;
let input;
const count = async (table) => (await testDb()).$count(table);

beforeEach(async () => {
  vi.stubEnv("DATA_DIR", scratchFolder());
  admin = await anActor("admin");
  input = { values: await callValues() };
});

test("a key sent again changes nothing, and answers with the first result", async () => {
  const first = await createCall.once(admin, input, "k");
  expect(first).toMatchObject({ repeated: false, data: { callNumber: input.values.callNumber } });
  expect(await createCall.once(admin, input, "k")).toEqual({
    data: first.data,
    repeated: true,
    differs: false,
  });

  const edited = { values: await callValues() };
  expect(await createCall.once(admin, edited, "k")).toEqual({
    data: first.data,
    repeated: true,
    differs: true,
  });
  expect(await count(calls)).toBe(1);
});

test("the same key several times at once records once", async () => {
  const answers = await Promise.all([1, 2, 3, 4].map(() => createCall.once(admin, input, "k")));
  expect(answers.map(({ repeated }) => repeated).sort()).toEqual([false, true, true, true]);
  expect(new Set(answers.map(({ data }) => data.id)).size).toBe(1);
  expect(await count(calls)).toBe(1);
});

test("a refused save leaves its key unused", async () => {
  await createCall(admin, input);
  await expect(createCall.once(admin, input, "k")).rejects.toThrow("Call number already exists");
  expect(await createCall.once(admin, { values: await callValues() }, "k")).toMatchObject({
    repeated: false,
  });
});

test("a key belongs to one actor and one operation, and opens no door", async () => {
  await createCall.once(admin, input, "k");
  for (const other of [await anActor("admin"), await anActor("teamLeader", { id: admin.id })]) {
    expect((await createCall.once(other, { values: await callValues() }, "k")).repeated).toBe(false);
  }
  const engineer = { name: "Ravi", phone: newPhone(), password: "quiet compressor" };
  expect((await createEngineer.once(admin, engineer, "k")).repeated).toBe(false);
  await expect(createCall.once(await anActor("engineer"), input, "k")).rejects.toThrow("not allowed");
});

test("a password is not stored, and yet a changed one is noticed", async () => {
  const engineer = { name: "Ravi", phone: newPhone(), password: "quiet compressor" };
  await createEngineer.once(admin, engineer, "k");
  const again = await createEngineer.once(admin, { ...engineer, password: "loud compressor" }, "k");
  expect(again).toMatchObject({ repeated: true, differs: true, data: { name: "Ravi" } });
  expect(JSON.stringify(await (await testDb()).select().from(saveKeys))).not.toMatch(/compressor|hash/i);
  expect(await count(engineers)).toBe(1);
});

test("a key must be short text", async () => {
  for (const key of [undefined, " ", "k".repeat(201), "a\0"]) {
    const refusal = await createCall.once(admin, input, key).catch((error) => error.problem);
    expect(Object.keys(refusal.fields)).toEqual(["key"]);
  }
});

test("keys are forgotten after 30 days", async () => {
  const db = await testDb();
  for (const days of [29, 31]) await createCall.once(admin, { values: await callValues() }, `${days}`);
  await db.update(saveKeys).set({ createdAt: sql`now() - make_interval(days => key::int)` });
  await createCall.once(admin, input, "new");
  expect((await db.select().from(saveKeys)).map(({ key }) => key).sort()).toEqual(["29", "new"]);
});
