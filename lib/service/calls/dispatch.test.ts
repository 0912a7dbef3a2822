import { beforeEach, describe, expect, test } from "vitest";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { deleteCall } from "./bin";
import { createCall } from "./create-call";
import { dispatchCalls } from "./dispatch";
import { selectMatching } from "./dispatch-selection";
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

test("assigns each selected call as the form would, with history, and accounts for the rest", async () => {
  const open = await add();
  const pending = await add({ jobStatusId: await masterId("jobStatus", "Part Pending") });
  const assigned = await add({ engineerId });
  const [binned, unselected] = [await add(), await add()];
  await deleteCall(await anActor("admin"), binned);

  const selection = [open, pending, assigned, binned];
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

test("Select all gives every match, of which any can be left out", async () => {
  const [kept, left] = [await add({ engineerId, visitDate: "2026-03-02" }), await add({ engineerId })];
  await add();
  const matching = await selectMatching(leader, { filter: { engineerId } });
  expect(matching.map(({ id }) => id).toSorted()).toEqual([kept.id, left.id].toSorted());

  const selection = matching.filter(({ id }) => id !== left.id);
  await dispatchCalls(leader, { selection, changes: { engineerId: null, visitDate: null } });
  expect(await getCall(leader, kept)).toMatchObject({ engineerId: null, visitDate: null });
  expect((await getCall(leader, left)).version).toBe(1);
});

describe("after a colleague's change", () => {
  let colleague;
  let imran;
  beforeEach(async () => {
    colleague = await anActor("teamLeader", { name: "Meera" });
    imran = (await anActor("engineer", { name: "Imran" })).id;
  });

  test("nothing is overwritten until the sender has seen it", async () => {
    const [taken, free] = [await add(), await add()];
    await dispatchCalls(colleague, { selection: [taken], changes: { engineerId: imran } });
    const changes = { engineerId };
    const { message, detail } = await refusalOf(dispatchCalls(leader, { selection: [taken, free], changes }));
    expect(message).toBe("1 call has changed since your list was loaded. Nothing was updated.");
    expect(detail).toMatchObject([
      { label: taken.callNumber, engineer: "Imran", status: "Engineer Assigned", editor: "Meera" },
    ]);
    expect((await getCall(leader, free)).version).toBe(1);

    const again = { selection: [detail[0].now, free], changes };
    expect(await dispatchCalls(leader, again)).toMatchObject({ changed: 2 });
    // Its reply was lost.
    expect(await dispatchCalls(leader, again)).toMatchObject({ changed: 0, alreadySo: 2 });
  });

  test("of two at the same moment, one is told", async () => {
    const selection = [await add(), await add(), await add()];
    const outcomes = await Promise.allSettled([
      dispatchCalls(leader, { selection, changes: { engineerId } }),
      dispatchCalls(colleague, { selection: selection.toReversed(), changes: { engineerId: imran } }),
    ]);
    const told = outcomes.map(({ value, reason }) =>
      value ? value.changed : `${reason.problem.detail.length} moved`,
    );
    expect(told.toSorted()).toEqual([3, "3 moved"]);
  });

  test("another field's change stands beside it, unless it closed the call", async () => {
    const [assigned, closed] = [await add(), await add()];
    await dispatchCalls(colleague, { selection: [assigned], changes: { engineerId: imran } });
    const jobStatusId = await masterId("jobStatus", "Cancelled");
    await dispatchCalls(colleague, { selection: [closed], changes: { jobStatusId } });

    const changes = { visitDate: "2026-03-05" };
    const { detail } = await refusalOf(dispatchCalls(leader, { selection: [assigned, closed], changes }));
    expect(detail).toMatchObject([{ now: { id: closed.id }, status: "Cancelled" }]);
    await dispatchCalls(leader, { selection: [assigned], changes });
    expect(await getCall(leader, assigned)).toMatchObject({ engineerId: imran, ...changes });
  });
});

test("refuses an empty change, and a disabled engineer", async () => {
  const selection = [await add()];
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
