import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import type { SignedIn } from "@/lib/platform/access/actor";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { anActor, masterId } from "@/lib/testing/records";

withDatabase();

let admin: SignedIn;
let leader: SignedIn;
let engineer: SignedIn;
beforeEach(async () => {
  admin = await anActor("admin");
  leader = await anActor("teamLeader");
  engineer = await anActor("engineer", { name: "Ravi Das" });
  await masterId("brand", "Voltas");
  await masterId("product", "Split AC");
  await masterId("warranty", "Out of Warranty");
  await masterId("serviceType", "Breakdown");
});

const FORM = {
  callDate: "2026-04-01T00:00:00.000Z",
  callNumber: "VL-1",
  brandName: "Voltas",
  customerName: "Asha Banerjee",
  contactNumber: "9000000001",
  productsName: "Split AC",
  warrantyTerms: "Out of Warranty",
  serviceType: "Breakdown",
  jobStatus: "Open",
};
const PART_TWO = {
  commissionow: "200.00",
  amountReceived: "1050.00",
  serviceChange: "300.00",
  incentive: "50.00",
  NPS: "25.00",
  approval: "10.00",
  expenses: "100.00",
  commissioniw: "80.00",
  totalAmount: "205.00",
  partamount: "0.00",
  commissionDate: "2026-04-30T00:00:00.000Z",
};

const create = (values, actor = admin) => api(actor, "POST calldetails/create", { ...FORM, ...values });
const created = async (values, actor) => (await create(values, actor)).body.data;
const read = async (call, actor = admin) =>
  (await api(actor, `GET calldetails/get/${call.calldetailsId}`)).body.data;
const update = (call, body, actor = admin) =>
  api(actor, `PUT calldetails/update/${call.calldetailsId}`, body);

test.each([
  // Nobody, an engineer, a team leader, an admin.
  ["GET calldetails/get", [401, 403, 200, 200]],
  ["GET calldetails/get/ID", [401, 403, 200, 200]],
  ["GET calldetails/filters", [401, 403, 200, 200]],
  ["GET calldetails/export", [401, 403, 403, 200]],
  ["POST calldetails/create", [401, 403, 201, 201]],
  ["PUT calldetails/update/ID", [401, 403, 200, 200]],
  ["PUT calldetails/part2/ID", [401, 403, 403, 200]],
  ["DELETE calldetails/delete/ID", [401, 403, 403, 200]],
])("%s answers each role with %j", async (line, expected) => {
  const { calldetailsId } = await created();
  const statuses = [];
  for (const actor of [null, engineer, leader, admin]) {
    const body = /^P/.test(line) ? { ...FORM, callNumber: actor?.name, allowRepeat: true } : undefined;
    statuses.push((await api(actor, line.replace("ID", calldetailsId), body)).status);
  }
  expect(statuses).toEqual(expected);
});

test("a new call comes back with every field under its API name", async () => {
  const rest = {
    address: "12 लेक रोड",
    route: "South",
    TAT: 3,
    remarks: "=8 units",
    workDone: "Changed the fan",
    parts: "Fan",
    modelNumber: "M-1",
    iduser: "123456789012345678901",
    oduser: "007",
    closerCode: "1,250",
    dateofPurchase: "2024-02-29T00:00:00.000Z",
    gddate: "2026-04-04T00:00:00.000Z",
  };
  const id = String(engineer.id);
  const loosely = {
    brandName: " voltas",
    visitdate: "2026-04-03",
    followupdate: "",
    whatsappNumber: "+91 90000 00002",
  };
  const reply = await create({
    ...rest,
    ...PART_TWO,
    ...loosely,
    engineer: id,
    receivefromEngineer: 1250,
    totalAmount: "1",
    pincode: 411028,
    dueAt: "2026-04-03T18:00:00+05:30",
  });
  expect(reply).toEqual({
    status: 201,
    body: {
      message: "Call Details Created Successfully",
      data: {
        ...FORM,
        ...rest,
        ...PART_TWO,
        calldetailsId: expect.stringMatching(/^\d+$/),
        version: 1,
        visitdate: "2026-04-03T00:00:00.000Z",
        followupdate: null,
        whatsappNumber: "9000000002",
        engineer: { _id: id, engineerId: id, engineername: "Ravi Das" },
        jobStatus: "Engineer Assigned",
        receivefromEngineer: "1250.00",
        pincode: "411028",
        dueAt: "2026-04-03T12:30:00.000Z",
        service_images: [],
        teamleaderId: null,
      },
    },
  });
  expect(await read(reply.body.data)).toEqual(reply.body.data);
});

test("a call can be sent back whole by either role, and an old version is refused", async () => {
  const call = await created({ ...PART_TWO, engineer: engineer.id, receivefromEngineer: "1000+25%" });
  expect((await update(call, call)).body).toEqual({
    message: "Call Details Updated Successfully",
    data: call,
  });
  expect((await update(call, { ...(await read(call, leader)), route: "North" }, leader)).status).toBe(200);
  expect((await update(call, { ...call, route: "South" })).status).toBe(409);
  expect(await read(call)).toEqual({ ...call, route: "North", version: 2 });
});

test("an update changes only the keys sent, and null or blank empties a field", async () => {
  const call = await created({ engineer: engineer.id, route: "South", remarks: "Noisy", parts: "Fan" });
  const { body } = await update(call, { engineer: "", route: null, remarks: " " });
  expect(body.data).toEqual({
    ...call,
    engineer: null,
    jobStatus: "Open",
    route: null,
    remarks: null,
    version: 2,
  });
});

test("part2 takes only the figures, and works out the totals", async () => {
  const call = await created();
  const figures = { ...PART_TWO, receivefromEngineer: "1250.00" };
  const body = { ...figures, amountReceived: 1, customerName: "Other" };
  const reply = await api(admin, `PUT calldetails/part2/${call.calldetailsId}`, body);
  expect(reply.body.data).toEqual({ ...call, ...figures, version: 2 });
});

test("a team leader owns the calls they add, and neither sees nor sets Part II", async () => {
  const call = await created({ teamleaderId: "999", commissionow: "" }, leader);
  expect(call.teamleaderId).toBe(String(leader.id));
  await update(call, PART_TWO);
  expect((await update(call, { commissionow: 1 }, leader)).status).toBe(403);
  const saved = (await update(call, { commissionow: null, route: "East" }, leader)).body.data;
  const list = (await api(leader, "GET calldetails/get")).body;
  for (const seen of [call, saved, list.data[0], await read(call, leader)]) {
    expect(Object.keys(seen).filter((key) => key in PART_TWO)).toEqual([]);
  }
  expect(list).not.toHaveProperty("amountMissMatchedCount");
  expect((await read(call)).commissionow).toBe("200.00");
});

test("a repeat mobile and a taken call number are refused in the words that clients look for", async () => {
  const call = await created();
  expect(await create({ callNumber: "VL-2" })).toEqual({
    status: 409,
    body: { error: "contactNumber must be unique" },
  });
  const second = await created({ callNumber: "VL-2", allowRepeat: true });
  expect(await update(second, { callNumber: " vl-1" })).toEqual({
    status: 409,
    body: { error: "callNumber must be unique." },
  });
  await api(admin, `DELETE calldetails/delete/${call.calldetailsId}`);
  expect((await create({ allowRepeat: true })).body.error).toMatch(
    /^callNumber must be unique\. .*in the bin/,
  );
});

test.each([
  [{ brandName: "Nobody", engineer: "abc" }, ["brandName", "engineer"]],
  [
    { productsName: "", jobStatus: null, customerName: undefined },
    ["customerName", "productsName", "jobStatus"],
  ],
  [{ iduser: ["a"], engineer: {} }, ["engineer", "iduser"]],
  [
    { visitdate: "03/04/2026", serviceChange: "5/0", contactNumber: "12" },
    ["visitdate", "contactNumber", "serviceChange"],
  ],
  [{ gddate: "2199-01-01" }, ["gddate"]],
])("%j is refused on %j", async (values, fields) => {
  const { status, body } = await create(values);
  expect([status, Object.keys(body.error)]).toEqual([400, fields]);
});

test("a deleted call, like any unknown id, is not found", async () => {
  const { calldetailsId } = await created();
  await api(admin, `DELETE calldetails/delete/${calldetailsId}`);
  for (const id of [calldetailsId, "0", "abc", "99999999999", "%00"]) {
    expect((await api(admin, `GET calldetails/get/${id}`)).status).toBe(404);
    expect((await api(admin, `PUT calldetails/update/${id}`, {})).status).toBe(404);
    expect((await api(admin, `DELETE calldetails/delete/${id}`)).status).toBe(404);
  }
});

test("no value in any field is a server error", async () => {
  const call = await created();
  const odd = fc.constantFrom(
    "\0",
    "\ud800",
    "\u00a0",
    "9".repeat(400),
    1e308,
    -1,
    2 ** 31,
    "9999999999.99",
    true,
  );
  const keys = fc.constantFrom(...Object.keys(call), "allowRepeat", "__proto__");
  const survives = fc.asyncProperty(
    keys,
    fc.oneof(odd, odd, fc.jsonValue({ maxDepth: 1 })),
    async (key, value) => {
      expect([200, 400, 409]).toContain((await update(call, { [key]: value })).status);
    },
  );
  await fc.assert(survives, { seed: 20260403, numRuns: 250 });
});

test.each([
  ["200", "₹1,050.00 collected on this call has not been handed in"],
  ["1250", undefined],
])("deleting a call with %s of its 1,250 received warns of the rest", async (closerCode, warning) => {
  const call = await created({ receivefromEngineer: 1250, closerCode });
  const { status, body } = await api(admin, `DELETE calldetails/delete/${call.calldetailsId}`);
  expect([status, body.warning]).toEqual([200, warning]);
});
