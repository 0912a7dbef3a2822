import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { deleteCall, eraseCall, restoreCall } from "./bin";
import { createCall } from "./create-call";
import { findCustomer } from "./find-customer";
import { getCall, viewCall } from "./get-call";
import { nextCallNumber } from "./next-call-number";
import { updateCall } from "./update-call";

withDatabase();
let admin;
beforeEach(async () => {
  admin = await anActor("admin", { name: "Owner" });
});
afterEach(() => vi.useRealTimers());

const add = async (values = {}, rest = {}) =>
  createCall(admin, { values: await callValues(values), ...rest });
const edit = ({ id }, changes, rest = {}) => updateCall(admin, { id, changes, ...rest });

describe("adding", () => {
  test("names every field that is wrong", async () => {
    const wrong = {
      customerName: "  ",
      contactNumber: "12345",
      whatsappNumber: "9.19E+11",
      collected: "5/0",
    };
    expect((await refusalOf(add({ ...wrong, brandId: null, remarks: "a\0" }))).fields).toEqual({
      brandId: "This field is required",
      customerName: "This field is required",
      contactNumber: "Mobile Number must be exactly 10 digits.",
      whatsappNumber: "WhatsApp Number must be exactly 10 digits.",
      remarks: "Must not contain the NUL character",
      collected: "Invalid expression",
    });
  });

  test("stores blank text as empty, and works out the totals itself", async () => {
    const money = { collected: "1000+18%", commissionOw: "180", serviceCharge: 450.255, advance: "50" };
    expect(await add({ ...money, route: " \n", totalAmount: "1" })).toMatchObject({
      route: null,
      collected: "1180.00",
      amountReceived: "1000.00",
      totalAmount: "400.26",
    });
    expect(await add()).toMatchObject({ amountReceived: null, totalAmount: null });
  });

  test("at 19:00 UTC on 9 March, today is 10 March", async () => {
    vi.useFakeTimers({ now: new Date("2026-03-09T19:00:00Z"), toFake: ["Date"] });
    const call = await add({ callDate: "2026-03-10", gdDate: "2026-03-10" });
    expect(call.tat).toBe(1);
    expect((await edit(call, { callDate: "2026-03-07" })).tat).toBe(4);
    expect((await refusalOf(add({ callDate: "2026-03-11", gdDate: "2026-03-11" }))).fields).toEqual({
      callDate: "Call Date cannot be in the future",
      gdDate: "GD Date cannot be in the future",
    });
  });

  test("a call number is unique ignoring case and outer spaces, also in a race", async () => {
    const tries = await Promise.allSettled([add({ callNumber: "vt-1" }), add({ callNumber: " VT-1 " })]);
    const refusals = tries.flatMap((attempt) => attempt.reason?.problem.fields ?? []);
    expect(refusals).toEqual([{ callNumber: "Call number already exists" }]);
  });

  test("a mobile with an open call needs confirming, also in a race; one with closed calls does not", async () => {
    const contactNumber = "9000000001";
    await add({ contactNumber, jobStatusId: await masterId("jobStatus", "Closed") });
    const tries = await Promise.allSettled([add({ contactNumber }), add({ contactNumber })]);
    const [saved] = tries.flatMap((attempt) => attempt.value ?? []);
    expect(tries.flatMap((attempt) => attempt.reason?.problem ?? [])).toMatchObject([
      { fields: { contactNumber: "Mobile number already exists" }, detail: { callId: saved.id } },
    ]);
    await add({ contactNumber, address: "4 Park Street", callDate: "2026-01-01" }, { allowRepeat: true });
    const known = await findCustomer(admin, { contactNumber });
    expect([known.address, known.calls.length]).toEqual(["4 Park Street", 3]);
  });

  test("the centre's own numbers skip ones already taken", async () => {
    const first = await nextCallNumber(admin, {});
    const after = (step) => `CB-${String(Number(first.slice(3)) + step).padStart(5, "0")}`;
    await add({ callNumber: after(1).toLowerCase() });
    expect(await nextCallNumber(admin, {})).toBe(after(2));
  });
});

describe("editing", () => {
  test("one person saves ₹800, another an older form with new remarks: both stand", async () => {
    const call = await add();
    await edit(call, { collected: "800" }, { loaded: { collected: null } });
    const saved = await edit(call, { remarks: "Gas leak" }, { loaded: { remarks: "" } });
    expect(saved).toMatchObject({ collected: "800.00", remarks: "Gas leak", version: 3 });
  });

  test("the same field is a conflict that shows the other value, unless both agree", async () => {
    const call = await add({ collected: "500" });
    await edit(call, { collected: "800" });
    const problem = await refusalOf(
      edit(call, { collected: "900", route: "N" }, { loaded: { collected: "500" } }),
    );
    expect(problem.detail).toMatchObject({
      editor: "Owner",
      conflicts: [{ field: "collected", theirs: "800.00" }],
    });
    expect(await getCall(admin, call)).toMatchObject({ collected: "800.00", route: null });
    expect((await edit(call, { collected: "800" }, { loaded: { collected: "500" } })).version).toBe(2);
    expect((await refusalOf(edit(call, { route: "N" }, { version: 1 }))).kind).toBe("conflict");
  });

  test("an engineer moves Open to Engineer Assigned, and leaves any other status", async () => {
    const engineerId = (await anActor("engineer")).id;
    const pending = await add({ jobStatusId: await masterId("jobStatus", "Part Pending") });
    const saved = [
      await add({ engineerId }),
      await edit(await add(), { engineerId }),
      await edit(pending, { engineerId }),
    ];
    expect(saved.map(({ names }) => names.jobStatusId)).toEqual([
      "Engineer Assigned",
      "Engineer Assigned",
      "Part Pending",
    ]);
  });

  test("a disabled or unknown master cannot be chosen", async () => {
    const brandId = await masterId("brand", "Onida", { active: false });
    expect((await refusalOf(edit(await add(), { brandId, engineerId: 999 }))).fields).toEqual({
      brandId: "Onida is disabled. Choose another.",
      engineerId: "This Engineer does not exist. Choose another.",
    });
  });

  test("history has who, and each field's old and new value", async () => {
    const call = await add();
    const saved = await edit(call, { jobStatusId: await masterId("jobStatus", "Closed"), nps: "25" });
    expect(saved.closed).toBe(true);
    expect((await viewCall(admin, call)).history).toMatchObject([
      {
        action: "updated",
        actorName: "Owner",
        changes: [
          { field: "tat" },
          { field: "jobStatusId", from: "Open", to: "Closed" },
          { field: "gdDate", from: null, to: saved.gdDate },
          { field: "nps", from: null, to: "25.00" },
          { field: "totalAmount", from: null, to: "25.00" },
        ],
      },
      { action: "created", actorName: "Owner" },
    ]);
  });

  test("a team leader neither sees nor changes Part II", async () => {
    const leader = await anActor("teamLeader");
    const call = await add({ serviceCharge: "4321" });
    await edit(call, { commissionOw: "765" });
    await updateCall(leader, { id: call.id, changes: { collected: "100", serviceCharge: null } });
    expect((await refusalOf(updateCall(leader, { id: call.id, changes: { nps: 0 } }))).kind).toBe(
      "forbidden",
    );
    expect(JSON.stringify(await viewCall(leader, call))).not.toMatch(
      /4321\.|[76]65\.|commission|Charge|mountRec/,
    );
    expect(await getCall(admin, call)).toMatchObject({ serviceCharge: "4321.00", amountReceived: "-665.00" });
  });
});

test("a call in the bin keeps its number until it is erased", async () => {
  const call = await add({ callNumber: "VT-9" });
  expect((await refusalOf(eraseCall(admin, call))).kind).toBe("notFound");
  await deleteCall(admin, call);
  expect((await refusalOf(getCall(admin, call))).kind).toBe("notFound");
  expect((await refusalOf(edit(call, { route: "N" }))).kind).toBe("notFound");
  expect((await refusalOf(viewCall(await anActor("teamLeader"), call))).kind).toBe("notFound");
  expect((await refusalOf(add({ callNumber: "vt-9" }))).message).toMatch(/in the bin/);

  await restoreCall(admin, call);
  await deleteCall(admin, call);
  const { history } = await viewCall(admin, call);
  expect(history.map(({ action }) => action)).toEqual(["deleted", "restored", "deleted", "created"]);
  await eraseCall(admin, call);
  expect((await add({ callNumber: "VT-9" })).callNumber).toBe("VT-9");
});
