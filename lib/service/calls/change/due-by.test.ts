import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { importFile } from "@/lib/transfer/imports/import-file";
import { createCall } from "../create-call";
import { viewCall } from "../get-call";
import { listCalls } from "../list-calls";
import { updateCall } from "../update-call";

withDatabase();

let admin;
beforeEach(async () => {
  // 00:40 on 10 March in India.
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-09T19:10:45Z") });
  admin = await anActor("admin");
});
afterEach(() => vi.useRealTimers());

const add = async (values) => createCall(admin, { values: await callValues(values) });
const allow = async (dueHours) =>
  updateMaster(admin, { kind: "brand", id: await masterId("brand", "Voltas"), dueHours });
const found = async (filter) => {
  const { calls, total } = await listCalls(admin, { filter });
  expect(total).toBe(calls.length);
  return calls.map(({ callNumber }) => callNumber).sort();
};

test("a brand's hours run from now, or from the end of an earlier call date", async () => {
  const before = await add({});
  await allow(24);
  expect((await add({ callDate: "2026-03-10" })).dueAt).toBe("2026-03-10T19:10:00.000Z");
  expect((await add({ callDate: "2026-03-09" })).dueAt).toBe("2026-03-10T18:29:00.000Z");
  expect((await add({ dueAt: "2026-03-12T10:00+05:30" })).dueAt).toBe("2026-03-12T04:30:00.000Z");
  expect((await add({ jobStatusId: await masterId("jobStatus", "Closed") })).dueAt).toBeNull();
  expect((await add({ brandId: await masterId("brand", "LG") })).dueAt).toBeNull();
  expect((await updateCall(admin, { id: before.id, changes: { callDate: "2026-03-02" } })).dueAt).toBeNull();
  await allow("");
  expect((await add({})).dueAt).toBeNull();
});

test("an imported call gets its brand's hours too", async () => {
  await allow(48);
  await importFile(admin, csvOf({ "Call Date": "2026-03-08", Brand: "Voltas", Status: "Open" }));
  expect((await listCalls(admin, {})).calls).toMatchObject([{ dueAt: "2026-03-10T18:29:00.000Z" }]);
});

test("only a brand has hours, and at least one", async () => {
  expect((await refusalOf(allow(0))).kind).toBe("invalid");
  const product = { kind: "product", id: await masterId("product", "Split AC"), dueHours: 4 };
  expect((await refusalOf(updateMaster(admin, product))).kind).toBe("invalid");
});

test("the same moment in another spelling is no edit, and no clash", async () => {
  const { id } = await add({ dueAt: "2026-03-12T04:30:00Z" });
  const same = { dueAt: "2026-03-12T10:00:00+05:30" };
  expect((await updateCall(admin, { id, changes: same })).version).toBe(1);
  await updateCall(admin, { id, loaded: same, changes: { dueAt: "2026-03-13T04:30:00Z" } });
  const [{ changes }] = (await viewCall(admin, { id })).history;
  expect(changes.map(({ field, to }) => [field, new Date(to).toISOString()])).toEqual([
    ["dueAt", "2026-03-13T04:30:00.000Z"],
  ]);
  const stale = await refusalOf(updateCall(admin, { id, loaded: same, changes: { dueAt: null } }));
  expect(stale.detail.conflicts).toMatchObject([{ field: "dueAt", theirs: "2026-03-13T04:30:00.000Z" }]);
});

test("filters take the business's days, and only an open call is overdue", async () => {
  const jobStatusId = await masterId("jobStatus", "Closed");
  await add({ callNumber: "A", dueAt: "2026-03-09T23:59:59+05:30", pincode: "411028" });
  await add({ callNumber: "B", dueAt: "2026-03-10T00:00+05:30", jobStatusId });
  await add({ callNumber: "C", dueAt: "2026-03-10T23:59+05:30", pincode: "411001" });
  await add({ callNumber: "D" });
  expect(await found({ dueFrom: "2026-03-10", dueTo: "2026-03-10" })).toEqual(["B", "C"]);
  expect(await found({ dueTo: "2026-03-09" })).toEqual(["A"]);
  expect(await found({ overdue: true })).toEqual(["A"]);
  expect(await found({ pincode: "411001", notClosed: true })).toEqual(["C"]);
  const { body } = await api(admin, "GET calldetails/get?pincode=411028&overdue=true");
  expect(body.data).toMatchObject([{ pincode: "411028", dueAt: "2026-03-09T18:29:59.000Z" }]);
});
