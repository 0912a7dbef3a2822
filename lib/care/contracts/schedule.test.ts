import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryJson } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { customers } from "@/db/schema/customers";
import { warranties } from "@/db/schema/masters";
import { correctCustomer } from "@/lib/care/profiles/correct-customer";
import { coverOf } from "@/lib/directory/appliances/cover";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { SYSTEM } from "@/lib/platform/access/actor";
import { deleteCall } from "@/lib/service/calls/bin";
import { eraseCalls } from "@/lib/service/calls/change/write-calls";
import { createCall } from "@/lib/service/calls/create-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { updateCall } from "@/lib/service/calls/update-call";
import { onDay } from "@/lib/testing/clock";
import { saleValues } from "@/lib/testing/contracts";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { cancelContract, correctContract, moveService } from "./change-contract";
import { getContract, listOwedServices } from "./list-contracts";
import { raiseDueServices } from "./raise-services";
import { sellContract } from "./sell-contract";

withDatabase();

async function aContract(values) {
  onDay("2026-04-01");
  const admin = await anActor("admin");
  const contract = await sellContract(admin, await saleValues(values));
  const services = async () => (await getContract(admin, contract)).services;
  const allCalls = async () => (await listCalls(admin, {})).calls.toSorted((a, b) => a.id - b.id);
  return { admin, contract, services, allCalls };
}

function scheduleOn(day) {
  onDay(day);
  return raiseDueServices(SYSTEM, {});
}

test("a service becomes a call seven days before it is due, and only then", async () => {
  const { contract, allCalls } = await aContract({
    dueDays: ["2026-06-10", "2026-12-10"],
    serial: "IDU-4471",
  });
  expect(await scheduleOn("2026-06-02")).toBe(0);
  expect(await scheduleOn("2026-06-03")).toBe(1);
  expect(await scheduleOn("2026-06-04")).toBe(0);
  expect(await allCalls()).toMatchObject([
    {
      callNumber: "CB-00001",
      callDate: "2026-06-03",
      visitDate: "2026-06-10",
      dueAt: "2026-06-10T18:29:00.000Z",
      contactNumber: contract.mobile,
      address: "12 Lake Road",
      indoorSerial: "IDU-4471",
      remarks: "Service 1 of 2 under contract AMC-00001",
      names: { warrantyId: "AMC", serviceTypeId: "Service", jobStatusId: "Open", brandId: "Voltas" },
    },
  ]);
});

test("one that is due within the week, or already past, is raised on saving", async () => {
  const dueDays = ["2026-03-20", "2026-04-08", "2026-04-09"];
  const { contract, allCalls } = await aContract({ from: "2026-03-01", dueDays });
  expect(contract.services.map(({ state }) => state)).toEqual(["open", "open", "planned"]);
  expect((await allCalls()).map(({ visitDate }) => visitDate)).toEqual(["2026-04-01", "2026-04-08"]);
});

test("after months of downtime, schedules that run at once raise each service once", async () => {
  const { admin } = await aContract({ visits: 120 });
  await sellContract(admin, await saleValues({ visits: 12 }));
  const db = await testDb();
  const before = await db.$count(calls);
  const raised = await Promise.all([
    scheduleOn("2027-05-01"),
    scheduleOn("2027-05-01"),
    scheduleOn("2027-05-01"),
  ]);
  expect(before + raised[0] + raised[1] + raised[2]).toBe(132);
  expect(await db.$count(calls)).toBe(132);
  expect(await listOwedServices(admin, { overdue: true })).toMatchObject({ total: 132 });
});

test("the call takes the route, pincode and WhatsApp number of the same address, and is no repeat repair", async () => {
  const { admin, contract, allCalls } = await aContract({ dueDays: ["2026-04-20"] });
  const place = {
    address: "12 Lake Road",
    route: "Salt Lake",
    pincode: "700091",
    whatsappNumber: "9000000002",
  };
  const finished = { jobStatusId: await masterId("jobStatus", "Closed"), gdDate: "2026-04-01" };
  await createCall(admin, {
    values: await callValues({ contactNumber: contract.mobile, ...place, ...finished }),
  });
  await scheduleOn("2026-04-13");
  expect((await allCalls())[1]).toMatchObject(place);
  expect((await listCalls(admin, { filter: { repeat: true } })).calls).toEqual([]);
});

test("the warranty is found under a new name, and made again if it was deleted", async () => {
  const { admin, allCalls } = await aContract({ dueDays: ["2026-05-01"] });
  await (await testDb()).delete(warranties).where(eq(warranties.name, "AMC"));
  await scheduleOn("2026-05-01");
  await updateMaster(admin, { kind: "warranty", id: await masterId("warranty", "AMC"), name: "Contract" });
  await sellContract(admin, await saleValues({ dueDays: ["2026-05-01"] }));
  expect((await allCalls()).map(({ names }) => names.warrantyId)).toEqual(["Contract", "Contract"]);
});

test("moving a service moves its open call, and a stale screen is told", async () => {
  const { admin, contract, allCalls } = await aContract({ dueDays: ["2026-06-10"] });
  const [{ id }] = contract.services;
  await moveService(admin, { id, dueOn: "2026-04-05", shown: "2026-06-10" });
  expect(await refusalOf(moveService(admin, { id, dueOn: "2026-07-01", shown: "2026-06-10" }))).toMatchObject(
    {
      message: "Someone has just moved this service to 05/04/2026",
    },
  );
  await moveService(admin, { id, dueOn: "2026-04-25" });
  expect(await scheduleOn("2026-04-25")).toBe(0);
  expect(await allCalls()).toMatchObject([{ visitDate: "2026-04-25", dueAt: "2026-04-25T18:29:00.000Z" }]);
});

test("a service whose call is cancelled, binned or erased stays owed, and comes back only when it is given a day", async () => {
  const { admin, contract, services } = await aContract({
    dueDays: ["2026-04-02", "2026-04-03", "2026-04-04", "2026-04-05"],
  });
  const [cancelled, binned, erased, finished] = contract.services.map(({ call }) => call.id);
  const close = async (id, status) =>
    updateCall(admin, { id, changes: { jobStatusId: await masterId("jobStatus", status) } });
  await close(cancelled, "Cancelled");
  await close(finished, "Closed");
  await deleteCall(admin, { id: binned });
  await (await testDb()).transaction((tx) => eraseCalls(tx, { actor: admin }, sql`id = ${erased}`));
  expect(await scheduleOn("2026-04-04")).toBe(0);
  expect((await services()).map(({ state }) => state)).toEqual(["dropped", "dropped", "dropped", "done"]);
  expect((await listOwedServices(admin, {})).total).toBe(3);
  expect((await listOwedServices(admin, { overdue: true })).total).toBe(2);

  const moved = await moveService(admin, { id: contract.services[0].id, dueOn: "2026-04-06" });
  expect(moved.services.at(-1)).toMatchObject({ state: "open", call: { visitDate: "2026-04-06" } });
  const done = moveService(admin, { id: contract.services[3].id, dueOn: "2026-04-06" });
  expect(await refusalOf(done)).toMatchObject({ message: "This service has been done" });
});

test("cancelling a contract cancels its open call, and raises no more", async () => {
  const { admin, contract, allCalls } = await aContract({ dueDays: ["2026-04-02", "2026-08-01"] });
  const { services } = await cancelContract(admin, { id: contract.id, reason: "Moved house" });
  expect(services.map(({ state }) => state)).toEqual(["cancelled", "cancelled"]);
  expect(await scheduleOn("2026-08-01")).toBe(0);
  expect(await allCalls()).toMatchObject([{ names: { jobStatusId: "Cancelled" } }]);
  expect((await listOwedServices(admin, {})).total).toBe(0);
});

test("a service's call is covered by its contract, though raised before the term or after it", async () => {
  const { admin, contract } = await aContract({ from: "2026-04-05", dueDays: ["2026-04-05", "2027-03-31"] });
  await scheduleOn("2027-04-02");
  const covers = async () =>
    (await queryJson(await testDb(), sql`select ${coverOf("calls")} as cover from calls`)).map(
      ({ cover }) => cover?.number,
    );
  expect(await covers()).toEqual([contract.number, contract.number]);
  await cancelContract(admin, { id: contract.id, reason: "Moved house" });
  expect(await covers()).toEqual([undefined, undefined]);
});

test("a service cannot be moved to a mistyped year", async () => {
  const { admin, contract } = await aContract({ visits: 1 });
  const [{ id }] = contract.services;
  expect((await refusalOf(moveService(admin, { id, dueOn: "2027-10-01" }))).message).toBe(
    "The contract runs to 31/03/2027. Choose a day up to 29/06/2027",
  );
  onDay("2027-09-25");
  await moveService(admin, { id, dueOn: "2027-10-01" });
});

test("a correction reaches the open call, but not a finished one, and leaves the rest of it alone", async () => {
  const { admin, contract, allCalls } = await aContract({ dueDays: ["2026-04-02", "2026-04-03"] });
  const [finished, open] = contract.services.map(({ call }) => call.id);
  await updateCall(admin, { id: finished, changes: { jobStatusId: await masterId("jobStatus", "Closed") } });
  await updateCall(admin, { id: open, changes: { modelNumber: "185V" } });
  await correctContract(admin, { id: contract.id });
  await correctContract(admin, {
    id: contract.id,
    mobile: "9830099999",
    address: "21 Lake Road",
    model: null,
  });
  expect(await allCalls()).toMatchObject([
    { contactNumber: contract.mobile, address: "12 Lake Road" },
    { contactNumber: "9830099999", address: "21 Lake Road", modelNumber: "185V" },
  ]);
  expect(await (await testDb()).$count(customers, eq(customers.mobile, "9830099999"))).toBe(1);
});

test("a customer's correction moves the services at their old address, and not those of another site", async () => {
  const { admin, contract, allCalls } = await aContract({ dueDays: ["2026-06-10"] });
  await sellContract(
    admin,
    await saleValues({ mobile: contract.mobile, address: "Shop 4", dueDays: ["2026-06-11"] }),
  );
  const [{ id }] = await (await testDb()).select().from(customers);
  await correctCustomer(admin, { id, name: "Asha Sen", address: "3 Hill Road", pincode: "700091" });
  await scheduleOn("2026-06-10");
  expect(await allCalls()).toMatchObject([
    { customerName: "Asha Sen", address: "3 Hill Road", pincode: "700091" },
    { customerName: "Asha Sen", address: "Shop 4", pincode: null },
  ]);
});
