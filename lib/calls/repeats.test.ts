import { beforeEach, expect, test } from "vitest";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { deleteCall, restoreCall } from "./bin";
import { createCall } from "./create-call";
import { viewCall } from "./get-call";
import { listCalls } from "./list-calls";
import { findRepeated } from "./repeats";
import { updateCall } from "./update-call";

withDatabase();
let admin;
let finished;
beforeEach(async () => {
  admin = await anActor("admin");
  finished = {
    callDate: "2026-01-01",
    gdDate: "2026-01-05",
    jobStatusId: await masterId("jobStatus", "Closed"),
  };
});

const add = async (callNumber, values) =>
  createCall(admin, {
    values: await callValues({ callNumber, callDate: "2026-01-20", ...values }),
    allowRepeat: true,
  });
const numbers = (calls) => calls.map((call) => call.callNumber).sort();

async function repeats(actor = admin) {
  const filtered = numbers((await listCalls(actor, { filter: { repeat: true } })).calls);
  expect(numbers((await listCalls(actor, {})).calls.filter((call) => call.repeat))).toEqual(filtered);
  return filtered;
}

test("the same serial, or mobile and product, within 30 days of the GD date is a repeat", async () => {
  const first = await add("first", { ...finished, indoorSerial: "AB1234", outdoorSerial: "CD5678" });
  const { contactNumber, productId } = first;
  const serial = await add("serial", { indoorSerial: "ab1234" });
  await add("other-box", { indoorSerial: "CD5678" });
  await add("day-0", { contactNumber, callDate: "2026-01-05" });
  await add("day-30", { contactNumber, callDate: "2026-02-04" });
  await add("day-31", { contactNumber, callDate: "2026-02-05" });
  await add("before", { contactNumber, callDate: "2026-01-04" });
  await add("fridge", { contactNumber, productId: await masterId("product", "Fridge") });

  const expected = ["day-0", "day-30", "other-box", "serial"];
  expect(await repeats()).toEqual(expected);
  expect(await repeats(await anActor("teamLeader"))).toEqual(expected);
  expect(numbers((await viewCall(admin, first)).repeats.later)).toEqual(expected);
  expect((await viewCall(admin, serial)).repeats).toMatchObject({ earlier: [{ id: first.id }], later: [] });
  const draft = (callDate) => findRepeated(admin, { callDate, contactNumber, productId });
  expect(numbers(await draft("2026-02-04"))).toEqual(["first"]);
  expect(await draft("2026-02-05")).toEqual([]);
});

test("placeholder serials and cancelled calls match nothing", async () => {
  for (const indoorSerial of ["NA", "N/A", "0", "000000", "1111", "123456", "Not available", "-"]) {
    await add(`old ${indoorSerial}`, { ...finished, indoorSerial });
    await add(`new ${indoorSerial}`, { indoorSerial });
  }
  const jobStatusId = await masterId("jobStatus", "Cancelled");
  for (const gdDate of [null, finished.gdDate]) {
    const { contactNumber } = await add(`cancelled ${gdDate}`, { ...finished, jobStatusId, gdDate });
    await add(`again ${gdDate}`, { contactNumber });
  }
  expect(await repeats()).toEqual([]);
});

test("of two calls on one day only the later repeats, whichever was entered first", async () => {
  const sameDay = { ...finished, callDate: finished.gdDate };
  await add("open", { callDate: finished.gdDate, indoorSerial: "AB1234" });
  await add("done", { ...sameDay, indoorSerial: "AB1234" });
  await add("done too", { ...sameDay, indoorSerial: "AB1234" });
  expect(await repeats()).toEqual(["done too", "open"]);
});

test("the mark follows a late closing, the bin and an edit", async () => {
  const { id } = await add("first", { callDate: "2026-01-01", indoorSerial: "AB1234" });
  await add("second", { indoorSerial: "AB1234" });
  expect(await repeats()).toEqual([]);
  await updateCall(admin, { id, changes: finished });
  expect(await repeats()).toEqual(["second"]);
  await deleteCall(admin, { id });
  expect(await repeats()).toEqual([]);
  await restoreCall(admin, { id });
  expect(await repeats()).toEqual(["second"]);
  await updateCall(admin, { id, changes: { indoorSerial: "AB9999" } });
  expect(await repeats()).toEqual([]);
});
