import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { callCounts } from "@/db/schema/call-counts";
import { calls } from "@/db/schema/calls";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { describeFailure } from "@/lib/platform/access/problem";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { onPostgres, testDb, withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { anActor, callValues, masterId, newPhone } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { Random } from "@/lib/values/random";
import { deleteCall, eraseCall, restoreCall } from "./bin";
import { countCalls } from "./count-calls";
import { createCall } from "./create-call";
import { dispatchCalls } from "./dispatch";
import { selectMatching } from "./dispatch-selection";
import { callCondition } from "./filter";
import { updateCall } from "./update-call";

withDatabase();

const select = async (text) => queryRows(await testDb(), sql.raw(text));

function randomWork(random, { admin, leader, engineer }) {
  const anyId = async (table, where = "true") =>
    random.pick(await select(`select id from ${table} where ${where} order by id`))?.id;
  const maybe = (value) => (random.chance(0.5) ? value : null);
  const brand = () => `Brand ${random.between(1, 5)}`;
  const values = async () => ({
    brandId: await masterId("brand", brand()),
    jobStatusId: await anyId("job_statuses"),
    warrantyId: await anyId("warranties"),
    serviceTypeId: await anyId("service_types"),
    engineerId: maybe(engineer.id),
    followUpDate: maybe("2026-05-01"),
    collected: maybe("500"),
    actualReceive: random.pick(["500", "450", "HC-1", null]),
  });
  const row = () => ({
    "Call Number": `I-${random.between(1, 40)}`,
    Mobile: newPhone(),
    Status: random.pick(["Open", "Closed", "At Workshop"]),
    Warranty: random.pick(["AMC", "In Warranty"]),
  });
  return {
    create: async () =>
      createCall(random.pick([admin, leader]), { values: await callValues(await values()) }),
    edit: async () =>
      updateCall(admin, {
        id: await anyId("calls"),
        changes: { ...(await values()), commissionOw: maybe("0") },
      }),
    dispatch: async () =>
      dispatchCalls(leader, {
        selection: (await selectMatching(leader, { filter: {} })).filter(() => random.chance(0.4)),
        changes: { engineerId: maybe(engineer.id), jobStatusId: await anyId("job_statuses") },
      }),
    merge: async () =>
      mergeMaster(admin, { kind: "brand", id: await anyId("brands"), intoId: await anyId("brands") }),
    switch: async () =>
      updateMaster(admin, {
        kind: "jobStatus",
        id: await anyId("job_statuses"),
        closesCall: random.chance(0.5),
      }),
    import: () => importFile(admin, { ...csvOf(row(), row(), row()), update: true }),
    undo: async () => undoImport(admin, { id: await anyId("imports", "undone_at is null") }),
    delete: async () => deleteCall(admin, { id: await anyId("calls") }),
    restore: async () => restoreCall(admin, { id: await anyId("calls", "deleted_at is not null") }),
    erase: async () => eraseCall(admin, { id: await anyId("calls", "deleted_at is not null") }),
    fold: () => select("select fold_call_counts()"),
  };
}

async function everyKeptFilter() {
  const filters = [{}];
  const tables = {
    brandId: "brands",
    jobStatusId: "job_statuses",
    warrantyId: "warranties",
    serviceTypeId: "service_types",
    teamLeaderId: "team_leaders",
  };
  for (const [key, table] of Object.entries(tables)) {
    for (const { id } of await select(`select id from ${table}`)) filters.push({ [key]: id });
  }
  const toggles = ["closed", "notClosed", "noEngineer", "followUp", "noCommissionOw", "mismatched"];
  return filters.flatMap((filter) => [filter, ...toggles.map((toggle) => ({ ...filter, [toggle]: true }))]);
}

test("after random work of every kind, each kept count equals a plain count", async () => {
  const people = {
    admin: await anActor("admin"),
    leader: await anActor("teamLeader"),
    engineer: await anActor("engineer"),
  };
  const succeeded = new Set();
  async function worker(seed, steps) {
    const random = new Random(seed);
    const work = randomWork(random, people);
    for (let step = 0; step < steps; step++) {
      const kind = random.pick(["create", "create", "edit", "delete", ...Object.keys(work)]);
      await work[kind]().then(
        () => succeeded.add(kind),
        // Random work is often refused, as when two people delete one call. It must never be a fault.
        (error) => expect(describeFailure(error).kind, `${kind}: ${error.cause ?? error}`).not.toBe("fault"),
      );
    }
  }
  await Promise.all(onPostgres ? [1, 2, 3, 4].map((seed) => worker(seed, 90)) : [worker(1, 160)]);
  expect(succeeded.size).toBe(11);

  const db = await testDb();
  for (const filter of await everyKeptFilter()) {
    const plain = await db.$count(calls, callCondition(people.admin, filter));
    expect(await countCalls(db, people.admin, filter), JSON.stringify(filter)).toBe(plain);
  }
});

test("the kept rows fold together by themselves", async () => {
  const admin = await anActor("admin");
  const add = async () => createCall(admin, { values: await callValues() });
  await select("select setval('call_count_ticks', 997)");
  const db = await testDb();
  await add();
  await add();
  expect(await db.$count(callCounts)).toBe(2);
  await add();
  expect(await db.select({ calls: callCounts.calls }).from(callCounts)).toEqual([{ calls: 3 }]);
});
