import { sql } from "drizzle-orm";
import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { exportPage } from "@/lib/transfer/exports/export-calls";
import { addDays } from "@/lib/values/day";
import { deleteCall, restoreCall } from "./bin";
import { createCall } from "./create-call";
import { viewCall } from "./get-call";
import { listCalls } from "./list-calls";
import { catchUpRepeats } from "./repeat-marks";
import { byIndex, isRepeat } from "./repeat-rule";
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

/** The list, before and after the filter has brought the marks up to date, must agree with it and with the rule. */
async function repeats(actor = admin) {
  const listed = async () => numbers((await listCalls(actor, {})).calls.filter((call) => call.repeat));
  const before = await listed();
  const filtered = numbers((await listCalls(actor, { filter: { repeat: true } })).calls);
  const byRule = numbers(await byIndex(await testDb(), (tx) => tx.select().from(calls).where(isRepeat())));
  expect([before, await listed(), byRule]).toEqual([filtered, filtered, filtered]);
  return filtered;
}

test("the same serial, or mobile and product, within 30 days of the GD date is a repeat", async () => {
  const first = await add("first", { ...finished, indoorSerial: "AB1234", outdoorSerial: "CD5678" });
  const { contactNumber, brandId, productId } = first;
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
  const draft = (callDate) => findRepeated(admin, { callDate, contactNumber, brandId, productId });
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

test("another brand or a differing serial is another appliance", async () => {
  const { contactNumber } = await add("first", {
    ...finished,
    indoorSerial: "AB1234",
    outdoorSerial: "CD5678",
  });
  const brandId = await masterId("brand", "LG");
  await add("other brand", { contactNumber, brandId });
  await add("other brand, same serial", { indoorSerial: "AB1234", brandId });
  await add("other serial", { contactNumber, indoorSerial: "AB9999" });
  await add("other outdoor unit", { indoorSerial: "AB1234", outdoorSerial: "CD9999" });
  await add("no serial", { contactNumber, indoorSerial: "NA" });
  await add("swapped", { indoorSerial: "CD5678", outdoorSerial: "AB1234" });
  await add("spaced", { contactNumber, indoorSerial: "AB 12-34" });
  expect(await repeats()).toEqual(["no serial", "spaced", "swapped"]);
});

test("an installation after a demo is not a repeat", async () => {
  const serviceTypeId = await masterId("serviceType", "Demo");
  const { contactNumber } = await add("demo", { ...finished, serviceTypeId });
  await add("installation", { contactNumber, serviceTypeId: await masterId("serviceType", "Installation") });
  await add("second demo", { contactNumber, serviceTypeId });
  expect(await repeats()).toEqual(["second demo"]);
});

test("a demo or service after an installation is not a repeat, but a breakdown is", async () => {
  const ofType = async (name) => ({ serviceTypeId: await masterId("serviceType", name) });
  const installation = await ofType("Installation");
  const { contactNumber } = await add("first", { ...finished, ...installation });
  for (const name of ["Demo", "Service", "Free Service", "Breakdown", "Installation"]) {
    await add(name, { contactNumber, ...(await ofType(name)) });
  }
  expect(await repeats()).toEqual(["Breakdown", "Installation"]);
  await updateMaster(admin, { kind: "serviceType", id: installation.serviceTypeId, name: "Gas Charging" });
  expect((await exportPage(admin, { filter: { repeat: true } })).total).toBe(5);
});

test("a placeholder mobile matches nothing, though a serial on its calls does", async () => {
  for (const contactNumber of ["9999999999", "0000000000", "1234567890", "9876543210", "9000000000"]) {
    await add(`old ${contactNumber}`, { ...finished, contactNumber });
    await add(`new ${contactNumber}`, { contactNumber });
  }
  await add("old serial", { ...finished, contactNumber: "9999999999", indoorSerial: "AB1234" });
  await add("serial", { contactNumber: "9999999999", indoorSerial: "AB1234" });
  expect(await repeats()).toEqual(["serial"]);
});

test("a mobile under more than five names in 30 days is a dealer's", async () => {
  const first = await add("first", finished);
  const other = { contactNumber: first.contactNumber, productId: await masterId("product", "Fridge") };
  await add("again", { contactNumber: first.contactNumber, customerName: "ASHA BANERJEE" });
  for (const customerName of ["Two", "Three", "Four", "Five"]) {
    await add(customerName, { ...other, customerName, callDate: "2026-01-18" });
  }
  await add("day 31", { ...other, customerName: "Six", callDate: "2026-02-17" });
  expect(await repeats()).toEqual(["again"]);

  const sixth = await add("day 30", { ...other, customerName: "Six", callDate: "2026-02-16" });
  expect(await repeats()).toEqual([]);
  expect((await viewCall(admin, first)).repeats.later).toEqual([]);
  await deleteCall(admin, sixth);
  expect(await repeats()).toEqual(["again"]);
});

test.each([
  ["a dummy mobile", "'9999999999'", "'Name ' || n", "null"],
  ["a dealer's mobile", "'9830011111'", "'Name ' || n", "null"],
  ["a shop under its own name", "'9830011111'", "'Shop'", "'SN9' || n"],
  ["a model number as the serial", "(9830000000 + n)::text", "'Name ' || n", "'MODEL185V'"],
])(
  "thousands of calls on %s are not flagged, nor compared each with each",
  async (_, mobile, name, serial) => {
    const { id } = await add("pattern", finished);
    const count = 1500;
    const rowsRead = await (await testDb()).transaction(async (tx) => {
      await tx.execute(`insert into calls (contact_number, customer_name, indoor_serial, call_date, gd_date,
        brand_id, product_id, warranty_id, service_type_id, job_status_id, closed)
      select ${mobile}, ${name}, ${serial}, call_date + n % 20, call_date + n % 20,
        brand_id, product_id, warranty_id, service_type_id, job_status_id, closed
      from calls, generate_series(1, ${count}) n where id = ${id}`);
      await tx.execute("analyze calls");
      const read = sql`select (seq_tup_read + idx_tup_fetch)::int as rows from pg_stat_xact_user_tables where relname = 'calls'`;
      const [before] = await queryRows(tx, read);
      await catchUpRepeats(tx);
      return (await queryRows(tx, read))[0].rows - before.rows;
    });
    expect(rowsRead).toBeLessThan(count * 200);
    expect(await repeats()).toEqual([]);
  },
);

test("after any changes the filter keeps just the calls that the list marks", async () => {
  const statuses = await Promise.all(
    ["Open", "Closed", "Closed", "Cancelled"].map((name) => masterId("jobStatus", name)),
  );
  const values = fc.record({
    contactNumber: fc.constantFrom("9830011111", "9830011111", "9830022222", "9999999999"),
    customerName: fc.constantFrom(..."ABCDEFG"),
    indoorSerial: fc.constantFrom(null, null, "AB1234", "CD5678"),
    outdoorSerial: fc.constantFrom(null, null, null, "AB1234"),
    jobStatusId: fc.constantFrom(...statuses),
    day: fc.nat(70),
  });
  const steps = fc.tuple(fc.nat(17), fc.constantFrom("save", "save", "save", "bin", "erase"), values);
  const ids = new Map();
  let mostFound = 0;
  for (const [slot, step, { day, ...changes }] of fc.sample(steps, { seed: 12, numRuns: 90 })) {
    const id = ids.get(slot);
    const dates = { callDate: addDays("2026-01-01", day), gdDate: addDays("2026-01-02", day) };
    if (!id) ids.set(slot, (await add(crypto.randomUUID(), { ...changes, ...dates })).id);
    else if (step === "save")
      await updateCall(admin, { id, changes: { ...changes, ...dates }, allowRepeat: true });
    else {
      await (step === "bin"
        ? deleteCall(admin, { id })
        : (await testDb()).execute(`delete from calls where id = ${id}`));
      ids.delete(slot);
    }
    mostFound = Math.max(mostFound, (await repeats()).length);
  }
  expect(mostFound).toBeGreaterThan(2);
});
