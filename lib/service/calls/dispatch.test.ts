import { beforeEach, expect, test } from "vitest";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { deleteCall } from "./bin";
import { createCall } from "./create-call";
import { dispatchCalls } from "./dispatch";
import { getCall, viewCall } from "./get-call";
import { engineerWorkload } from "./workload";

withDatabase();
let leader;
let engineerId;
beforeEach(async () => {
  leader = await anActor("teamLeader");
  engineerId = (await anActor("engineer", { name: "Raju" })).id;
});

const add = async (values = {}) => createCall(leader, { values: await callValues(values) });
const selecting = (...calls) => ({ ids: calls.map(({ id }) => id) });

test("assigns each selected call as the form would, with history, and accounts for the rest", async () => {
  const open = await add();
  const pending = await add({ jobStatusId: await masterId("jobStatus", "Part Pending") });
  const assigned = await add({ engineerId });
  const [binned, unselected] = [await add(), await add()];
  await deleteCall(await anActor("admin"), binned);

  const selection = selecting(open, pending, assigned, binned);
  expect(await dispatchCalls(leader, { selection, changes: { engineerId } })).toEqual({
    changed: 2,
    alreadySo: 1,
    deleted: 1,
  });
  expect((await getCall(leader, pending)).names).toMatchObject({
    engineerId: "Raju",
    jobStatusId: "Part Pending",
  });
  expect((await getCall(leader, assigned)).version).toBe(1);
  expect((await getCall(leader, unselected)).engineerId).toBeNull();
  expect((await viewCall(leader, open)).history[0]).toMatchObject({
    actorName: leader.name,
    source: "dispatch",
    changes: [
      { field: "engineerId", to: "Raju" },
      { field: "jobStatusId", from: "Open", to: "Engineer Assigned" },
    ],
  });
});

test("takes all that match a filter, unless the matches have changed since they were counted", async () => {
  const call = await add({ engineerId, visitDate: "2026-03-02" });
  await add({ engineerId });
  const changes = { engineerId: null, visitDate: null, jobStatusId: await masterId("jobStatus", "Closed") };
  const filter = { engineerId };
  const stale = await refusalOf(dispatchCalls(leader, { selection: { filter, count: 1 }, changes }));
  expect(stale.message).toBe("2 calls match now, not 1. Check the list and try again.");
  expect((await getCall(leader, call)).version).toBe(1);

  await dispatchCalls(leader, { selection: { filter, count: 2 }, changes });
  expect(await getCall(leader, call)).toMatchObject({ engineerId: null, visitDate: null, closed: true });
});

test("refuses an empty change, and a disabled engineer", async () => {
  const selection = selecting(await add());
  const disabled = await anActor("engineer", { name: "Kartik", active: false });
  expect((await refusalOf(dispatchCalls(leader, { selection, changes: {} }))).message).toMatch(/^Choose/);
  const problem = await refusalOf(dispatchCalls(leader, { selection, changes: { engineerId: disabled.id } }));
  expect(problem.fields).toEqual({ engineerId: "Kartik is disabled. Choose another." });
});

test("workload counts an engineer's open calls, and those to visit that day", async () => {
  const day = "2026-03-02";
  await add({ engineerId, visitDate: day });
  await add({ engineerId, visitDate: "2026-03-03" });
  await add({ engineerId, visitDate: day, jobStatusId: await masterId("jobStatus", "Cancelled") });
  await add({ visitDate: day });
  expect(await engineerWorkload(leader, { day })).toEqual([{ engineerId, open: 2, visits: 1 }]);
});
