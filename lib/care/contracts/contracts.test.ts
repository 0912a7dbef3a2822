import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryJson } from "@/db/connection";
import { contracts } from "@/db/schema/contracts";
import { coverOf } from "@/lib/directory/appliances/cover";
import { createCall } from "@/lib/service/calls/create-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { onDay } from "@/lib/testing/clock";
import { saleValues } from "@/lib/testing/contracts";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { addDays, daysBetween, endOfTerm } from "@/lib/values/day";
import { cancelContract, correctContract } from "./change-contract";
import { findContracts, getContract, listContracts } from "./list-contracts";
import { createPlan, updatePlan } from "./plans";
import { renewContract, sellContract } from "./sell-contract";
import { spreadServices, termsOfPlan } from "./term";

withDatabase();

const PLAN = { name: "AC care", months: 12, price: 2400, visits: 2, partsCovered: true };
const dueDays = ({ services }) => services.map(({ dueOn }) => dueOn);

async function soldOnPlan(from, terms = {}, values = {}) {
  onDay(from);
  const admin = await anActor("admin");
  const plan = await createPlan(admin, { ...PLAN, ...terms });
  const contract = await sellContract(admin, await saleValues({ ...termsOfPlan(plan, from), ...values }));
  return { admin, plan, contract };
}

test.each([
  ["2027-01-31", 1, "2027-02-28", "2027-03-31", ["2027-02-07", "2027-02-21"]],
  ["2028-01-31", 1, "2028-02-29", "2028-03-31", ["2028-02-07", "2028-02-22"]],
  ["2027-01-31", 12, "2028-01-30", "2029-01-30", ["2027-05-02", "2027-10-31"]],
  ["2028-02-29", 12, "2029-02-28", "2030-02-28", ["2028-05-30", "2028-11-29"]],
])("from %s, %i months end on %s, and the renewal on %s", async (from, months, to, renewedTo, days) => {
  const { admin, contract } = await soldOnPlan(from, { months });
  expect([contract.to, dueDays(contract)]).toEqual([to, days]);
  expect(await renewContract(admin, contract)).toMatchObject({ from: addDays(to, 1), to: renewedTo });
});

test("from any day, terms follow one another without a gap, and services lie evenly inside them", () => {
  for (let from = "2027-12-01"; from < "2029-04-01"; from = addDays(from, 1)) {
    for (const [months, visits] of [
      [1, 1],
      [3, 3],
      [12, 4],
      [12, 12],
      [36, 7],
    ]) {
      const to = endOfTerm(from, months);
      const days = spreadServices(from, to, visits);
      const gaps = days.slice(1).map((day, index) => daysBetween(days[index], day));
      expect(Math.abs(daysBetween(from, to) + 1 - months * 30.44)).toBeLessThan(3);
      expect(days[0] > from && days.at(-1) < to && Math.max(...gaps) - Math.min(...gaps) <= 1).toBe(true);
    }
  }
});

test("a renewal takes the plan's terms of today, once, and the old contract keeps its own", async () => {
  const { admin, plan, contract } = await soldOnPlan("2026-04-01");
  await updatePlan(admin, { id: plan.id, price: 2600, months: 6, visits: 1 });
  const stale = renewContract(admin, { id: contract.id, price: 2400, shownTo: "2028-03-31" });
  expect((await refusalOf(stale)).message).toBe(
    "The renewal would now run to 30/09/2027, for ₹2,600.00. Check it and try again.",
  );

  const tries = await Promise.allSettled([1, 2].map(() => renewContract(admin, { id: contract.id })));
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  const { rows } = await listContracts(admin, { search: contract.mobile });
  expect(rows).toMatchObject([
    { price: "2600.00", to: "2027-09-30", state: "upcoming", services: [{}], renews: { id: contract.id } },
    { price: "2400.00", to: "2027-03-31", state: "running", services: [{}, {}], renewal: { id: rows[0].id } },
  ]);
});

test("the top bar's search finds the newest three contracts, or one by its number, mobile or serial", async () => {
  const admin = await anActor("admin");
  const sell = async (n) =>
    sellContract(
      admin,
      await saleValues({ name: "Asha Rao", mobile: `600000000${n}`, serial: `VS-447${n}` }),
    );
  const [first, ...later] = [await sell(1), await sell(2), await sell(3), await sell(4)];
  const found = async (search) => (await findContracts(admin, { search })).map(({ id }) => id);
  expect(await found("asha")).toEqual(later.map(({ id }) => id).reverse());
  for (const search of [first.number, "+91 60000 00001", "vs-4471"])
    expect(await found(search), search).toEqual([first.id]);
  expect(await found("%")).toEqual([]);
});

test("a lapsed contract with no plan is renewed from today, on its old terms", async () => {
  onDay("2027-06-15");
  const admin = await anActor("admin");
  const { id } = await sellContract(admin, await saleValues());
  expect(await renewContract(admin, { id })).toMatchObject({
    from: "2027-06-15",
    to: "2028-06-14",
    price: "2400.00",
    services: [{}, {}],
  });
});

test("a contract is listed as ending until another follows it", async () => {
  const { admin, contract } = await soldOnPlan("2026-04-01");
  const ending = async () => (await listContracts(admin, { ending: true })).total;
  expect(await ending()).toBe(0);
  onDay("2027-03-01");
  expect(await ending()).toBe(1);
  const renewal = await renewContract(admin, { id: contract.id });
  expect(await ending()).toBe(0);
  await cancelContract(admin, { id: renewal.id, reason: "Changed her mind" });
  expect(await ending()).toBe(1);
  await sellContract(
    admin,
    await saleValues({ mobile: contract.mobile, from: "2027-04-01", to: "2028-03-31" }),
  );
  expect(await ending()).toBe(0);
});

test("one serial is not covered twice, even by two people at once, and without a serial the seller is asked", async () => {
  const admin = await anActor("admin");
  const sale = await saleValues({ serial: "IDU-4471" });
  const tries = await Promise.allSettled([
    sellContract(admin, sale),
    sellContract(admin, { ...sale, serial: "idu-4471" }),
  ]);
  expect(tries.map(({ reason }) => reason?.message).sort()).toEqual([
    expect.stringMatching(/^AMC-\d+ already covers this appliance, until 31\/03\/2027$/),
    undefined,
  ]);
  const unsure = sellContract(admin, { ...sale, serial: null, askIfCovered: true });
  expect(await refusalOf(unsure)).toMatchObject({ detail: { certain: false } });
  const second = await sellContract(admin, { ...sale, serial: null });
  expect(await refusalOf(correctContract(admin, { id: second.id, serial: "IDU-4471" }))).toMatchObject({
    kind: "conflict",
  });
  await sellContract(admin, { ...sale, serial: "IDU-9000", askIfCovered: false });
  expect(await (await testDb()).$count(contracts)).toBe(3);
});

test.each([
  ["IDU-4471", "odu-8820"],
  ["ODU-8820", "IDU-4471"],
])("a split AC that is covered as %s is not covered again as %s", async (first, second) => {
  const admin = await anActor("admin");
  await createCall(admin, {
    values: await callValues({ indoorSerial: "IDU-4471", outdoorSerial: "ODU-8820" }),
  });
  const sale = await saleValues({ serial: first });
  await sellContract(admin, sale);
  const { message } = await refusalOf(sellContract(admin, { ...sale, serial: second }));
  expect(message).toMatch(/already covers this appliance/);
  expect(await sellContract(admin, { ...sale, serial: "ODU-9000" })).toMatchObject({ serial: "ODU-9000" });
});

test.each([
  [{ to: "2026-03-31" }, "The contract cannot end before it starts"],
  [{ to: "2062-03-31" }, "A contract runs for at most 10 years"],
  [{ dueDays: ["2027-04-01"] }, "A service on 01/04/2027 is outside the contract's term"],
  [{ visits: null }, "Give the number of services, or their due days"],
  [{ visits: 2, dueDays: ["2026-05-01"] }, "There are 2 services but 1 due day"],
])("a sale with %j is refused", async (values, message) => {
  expect(await refusalOf(sellContract(await anActor("admin"), await saleValues(values)))).toMatchObject({
    kind: "invalid",
    message,
  });
});

test("a call is covered by serial or by customer and product, within the term, through a merge, and until a cancel", async () => {
  const { admin, contract } = await soldOnPlan("2026-04-01", {}, { serial: "IDU-4471" });
  const own = { contactNumber: contract.mobile, callDate: "2026-04-01" };
  const other = await masterId("brand", "LG");
  for (const values of [
    own,
    { callDate: "2026-04-01", outdoorSerial: "idu-4471" },
    { ...own, indoorSerial: "IDU-9000" },
    { ...own, callDate: "2026-03-31" },
    { ...own, brandId: other },
  ])
    await createCall(admin, { values: await callValues(values), allowRepeat: true });
  const covered = async () =>
    (await queryJson(await testDb(), sql`select ${coverOf("calls")} as cover from calls order by id`)).map(
      ({ cover }) => cover !== null,
    );
  expect(await covered()).toEqual([true, true, false, false, false]);
  await mergeMaster(admin, { kind: "brand", id: contract.brandId, intoId: other });
  expect((await getContract(admin, contract)).brand).toBe("LG");
  expect(await covered()).toEqual([true, true, false, false, true]);
  await cancelContract(admin, { id: contract.id, reason: "Moved house" });
  expect(await covered()).not.toContain(true);
});

test("a contract that another follows, even from its own last day, is neither ending nor renewed over it", async () => {
  const { admin, contract } = await soldOnPlan("2026-04-01");
  const { mobile, to: from } = contract;
  const next = await sellContract(admin, await saleValues({ mobile, from, to: "2028-03-31" }));
  onDay("2027-03-20");
  expect((await listContracts(admin, { ending: true })).total).toBe(0);
  expect((await refusalOf(renewContract(admin, { id: contract.id }))).message).toContain(
    `${next.number} already follows`,
  );
  expect((await listContracts(admin, { search: `amc ${next.id}` })).rows).toMatchObject([{ id: next.id }]);
});
