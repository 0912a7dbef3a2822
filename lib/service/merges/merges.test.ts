import { beforeEach, expect, test } from "vitest";
import { callRequests } from "@/db/schema/customers";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { summariseCash } from "@/lib/money/settlements/summary";
import { today } from "@/lib/platform/settings/today";
import { deleteCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { handIn } from "@/lib/testing/cash";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf, storedCalls } from "@/lib/testing/import-files";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { mergeMaster } from "./merge-master";
import { describeMoved, describeRules } from "./merge-report";
import { previewMerge } from "./preview-merge";

withDatabase();

let admin: Awaited<ReturnType<typeof anActor>>;
beforeEach(async () => {
  admin = await anActor("admin");
});

const add = async (values) => createCall(admin, { values: await callValues(values) });
const dump = (row) => importFile(admin, { ...csvOf(row), update: true });
const dates = async () => (await storedCalls()).map(({ gd_date, tat }) => [gd_date, tat]);
const statuses = async (from, into) => ({
  kind: "jobStatus",
  id: await masterId("jobStatus", from),
  intoId: await masterId("jobStatus", into),
});

/** Merges, and holds the report to what the preview promised. */
async function merge(input) {
  const promised = await previewMerge(admin, input);
  expect(await mergeMaster(admin, { ...input, shown: promised })).toEqual(promised);
  return promised;
}

test("a service type's merge tells of its call requests", async () => {
  const [id, intoId] = [await masterId("serviceType", "Repair"), await masterId("serviceType", "Breakdown")];
  await deleteCall(admin, await add({ serviceTypeId: id }));
  const db = await testDb();
  const request = { mobile: "9000000001", name: "Asha", serviceTypeId: id };
  await db
    .insert(callRequests)
    .values(
      ["Pending", "Pending", "Rejected"].map((status, n) => ({ ...request, status, submissionKey: `${n}` })),
    );
  expect(describeMoved(await merge({ kind: "serviceType", id, intoId }))).toBe(
    "1 call (1 in the bin) and 3 call requests (2 pending)",
  );
  expect(await db.select().from(callRequests)).toMatchObject(Array(3).fill({ serviceTypeId: intoId }));
});

test("an engineer's merge tells of his cash, which Evening cash then shows with the other", async () => {
  const [{ id }, { id: intoId }] = [await anActor("engineer"), await anActor("engineer")];
  const { id: callId } = await add({ engineerId: id, collected: "1500" });
  await add({ engineerId: id, collected: "250.50" });
  const day = today();
  await handIn(admin, id, callId, "500");
  expect(describeMoved(await merge({ kind: "engineer", id, intoId }))).toBe(
    "2 calls, 2 payments, 1 hand-in and ₹1,250.50 of cash held",
  );
  const { engineers } = await summariseCash(admin, { from: day, to: day });
  expect(engineers).toMatchObject([{ engineerId: intoId, outstanding: "1250.50" }]);
});

test("merging an open status into a finished one counts the dates that it fills", async () => {
  const input = await statuses("Done", "Closed");
  await add({ jobStatusId: input.id, callDate: today() });
  await add({ jobStatusId: input.id, gdDate: "2026-03-04", tat: 40 });
  expect(describeRules(await merge(input), "will")).toEqual([
    "1 call with no GD date will get today's.",
    "1 call will have the TAT recounted.",
  ]);
  expect(await dates()).toEqual([
    [today(), 1],
    ["2026-03-04", 3],
  ]);
});

test.each(["Open", "Cancelled"])("merging Closed into %s counts the dates that it empties", async (into) => {
  const input = await statuses("Closed", into);
  for (const serviceCharge of [null, "300"])
    await add({ jobStatusId: input.id, gdDate: "2026-03-04", serviceCharge });
  expect(describeRules(await merge(input), "did")).toEqual(["1 call lost the GD date."]);
  expect((await dates()).map(([gdDate]) => gdDate)).toEqual([null, "2026-03-04"]);
});

test("changing the outcome first leaves the dates alone", async () => {
  const input = await statuses("Done", "Closed");
  await add({ jobStatusId: input.id, tat: 40 });
  await updateMaster(admin, { kind: "jobStatus", id: input.id, outcome: "finished" });
  expect(describeRules(await merge(input), "will")).toEqual([]);
  expect(await dates()).toEqual([[null, 40]]);
});

test("a stale screen changes no date that it did not show, and a merge sent twice happens once", async () => {
  const input = await statuses("Done", "Waiting");
  await add({ jobStatusId: input.id });
  const shown = await previewMerge(admin, input);
  await updateMaster(admin, { kind: "jobStatus", id: input.intoId, outcome: "finished" });
  expect((await refusalOf(mergeMaster(admin, { ...input, shown }))).kind).toBe("conflict");
  expect(await storedCalls()).toMatchObject([{ job_status: "Done", gd_date: null }]);

  const twice = await Promise.allSettled([mergeMaster(admin, input), mergeMaster(admin, input)]);
  expect(twice.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  const backwards = await refusalOf(mergeMaster(admin, { ...input, id: input.intoId, intoId: input.id }));
  expect(backwards.message).toContain("may already have been merged");
  expect(await storedCalls()).toMatchObject([{ job_status: "Waiting", gd_date: today() }]);
});

test("tomorrow's dump knows the merged name, and its GD date replaces the merge's guess", async () => {
  await dump({ Status: "Done" });
  await merge(await statuses("Done", "Closed"));
  expect(await dump({ Status: "Done" })).toMatchObject({ changes: [], createdMasters: { jobStatus: [] } });
  await dump({ Status: "Done", "GD Date": "2026-03-04" });
  expect(await storedCalls()).toMatchObject([{ job_status: "Closed", gd_date: "2026-03-04", tat: 3 }]);
});

test("an undo that reopens a call takes back the dates that a merge gave it", async () => {
  await dump({ TAT: "2" });
  const { id } = await dump({ Status: "Done" });
  await merge(await statuses("Done", "Closed"));
  await undoImport(admin, { id });
  expect(await storedCalls()).toMatchObject([{ job_status: "Open", gd_date: null, tat: 2 }]);
});
