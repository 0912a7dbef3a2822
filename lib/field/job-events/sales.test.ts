import { beforeEach, expect, test } from "vitest";
import { getContract, listContracts } from "@/lib/care/contracts/list-contracts";
import { createPlan, updatePlan } from "@/lib/care/contracts/plans";
import { renewContract, sellContract } from "@/lib/care/contracts/sell-contract";
import { listLateWork } from "@/lib/field/late-work/list-late-work";
import { maySell, startOf } from "@/lib/field/phone-contracts/offer";
import { withUnsent } from "@/lib/field/phone-queue/with-unsent";
import { summariseCash } from "@/lib/money/settlements/summary";
import { today } from "@/lib/platform/settings/today";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { aBillingDesk } from "@/lib/testing/billing";
import { saleValues } from "@/lib/testing/contracts";
import { withDatabase } from "@/lib/testing/database";
import { aPhone } from "@/lib/testing/phone";
import { formOn } from "@/lib/testing/phone-bills";
import { anActor } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { addDays, endOfTerm } from "@/lib/values/day";

withDatabase();

const CASH = { method: "cash", reference: null };

let admin, ravi, call, gold;
beforeEach(async () => {
  const store = await aStore();
  ({ admin, ravi } = store);
  call = await store.job({ address: "12 Lake Road", indoorSerial: "VX-1001", callDate: today() });
  gold = await createPlan(admin, { name: "Gold", months: 12, price: 2400, visits: 3, partsCovered: true });
});

async function selling(more = {}, terms = {}) {
  const phone = await aPhone(ravi);
  const { jobs, contracts } = phone.list;
  const plan = { ...contracts.plans[0], ...terms };
  return phone.enter(call, [
    { kind: "sale", plan, ...startOf(jobs[0], today()), serial: null, paid: CASH, ...more },
  ]);
}

const stored = async () => (await listContracts(admin, {})).rows;
const late = async () => (await listLateWork(admin, {})).flatMap(({ lines }) => lines);
const officeSale = async (values = {}) => {
  const { contactNumber: mobile, brandId, productId } = call;
  const term = { from: addDays(today(), -30), to: addDays(today(), 20), visits: 0 };
  return sellContract(
    admin,
    await saleValues({ mobile, brandId, productId, serial: "VX-1001", ...term, ...values }),
  );
};

test("a sale sent twice at once is one contract, paid and billed on the terms that were shown", async () => {
  await aBillingDesk({ scheme: "regular" }, admin);
  const phone = await selling();
  expect(withUnsent(phone.list, phone.events, today())).toMatchObject({
    account: { holds: "2400.00" },
    jobs: [{ paid: null }],
  });
  await updatePlan(admin, { id: gold.id, name: "Platinum", price: 9000, months: 6, active: false });
  await Promise.all([phone.send(), phone.send()]);
  const { list, setbacks } = await phone.send();
  expect([setbacks, await late()]).toEqual([[], []]);
  const to = endOfTerm(today(), 12);
  expect(await stored()).toMatchObject([
    {
      planName: "Gold",
      to,
      price: "2400.00",
      paid: "2400.00",
      serial: "VX-1001",
      soldByName: "Ravi",
      services: { length: 3 },
    },
  ]);
  expect(list).toMatchObject({ account: { holds: "2400.00" }, collectedToday: "2400.00" });
  const [job] = list.jobs;
  expect(job).toMatchObject({
    paid: null,
    cover: null,
    contracts: { sales: [{ invoice: { total: "2400.00", balance: "0.00" } }] },
  });
  expect(maySell(job, [gold], [])).toBe(false);
});

test("a price that was never offered sells nothing", async () => {
  await (await selling({ paid: null }, { price: "100.00" })).send();
  expect(await stored()).toEqual([]);
  expect(await late()).toMatchObject([
    { reason: "notSold", deed: { outcome: { note: "No plan was offered on these terms." } } },
  ]);
});

test("when the office has covered that serial meanwhile, his money waits on a cancelled contract", async () => {
  const phone = await selling();
  const { number } = await officeSale();
  const { list } = await phone.send();
  expect(list).toMatchObject({ account: { holds: "2400.00" }, withOffice: [{ reason: "notSold" }] });
  const [{ deed }] = await late();
  expect(deed.outcome.note).toContain(`${number} already covers this appliance`);
  expect(await getContract(admin, deed.outcome.contract)).toMatchObject({
    state: "cancelled",
    paid: "2400.00",
    services: [],
  });
});

test("with no serial to settle it, both stand and the office is asked to look", async () => {
  const phone = await selling();
  await officeSale({ serial: null });
  await phone.send();
  expect((await stored()).map(({ state }) => state)).toEqual(["running", "running"]);
  expect(await late()).toMatchObject([{ reason: "checkSale" }]);
});

test("it stands on a job that was reassigned, and raises a service that is due", async () => {
  await updatePlan(admin, { id: gold.id, months: 1, visits: 4 });
  const phone = await selling();
  await updateCall(admin, { id: call.id, changes: { engineerId: (await anActor("engineer")).id } });
  await phone.send();
  const [{ paid, services }] = await stored();
  expect([paid, services[0].state]).toEqual(["2400.00", "open"]);
  expect(await late()).toMatchObject([{ reason: "reassigned", counted: true }]);
});

test("on an erased call, the office and he are both told of the cash", async () => {
  const phone = await selling();
  await deleteCall(admin, { id: call.id });
  await eraseCall(admin, { id: call.id });
  expect((await phone.send()).list.withOffice).toMatchObject([{ reason: "erased", cash: "2400.00" }]);
  expect(await late()).toMatchObject([{ counted: false, deed: { paid: CASH } }]);
  const { erased } = await summariseCash(admin, { from: "2026-01-01", to: "2026-01-01" });
  expect(erased).toMatchObject([{ amount: "2400.00" }]);
});

test("a covered job's bill starts covered, and a sale on it is the one renewal", async () => {
  await aBillingDesk({}, admin);
  const old = await officeSale();
  const [first, second] = [await selling(), await selling({ paid: null })];
  expect(first.list.jobs[0].cover).toMatchObject({ number: old.number, to: old.to });
  expect(formOn(first, call, "bill").read.lines).toMatchObject([{ covered: true }]);
  await first.send();
  await second.send();
  expect(await stored()).toMatchObject([
    { from: addDays(old.to, 1), renews: { id: old.id } },
    { id: old.id },
  ]);
  expect(await late()).toMatchObject([{ reason: "notSold" }]);
  await expect(renewContract(admin, { id: old.id })).rejects.toThrow("already been renewed");
});

test("with nothing on sale, the phone hears nothing of contracts", async () => {
  await updatePlan(admin, { id: gold.id, active: false });
  expect((await aPhone(ravi)).list.contracts).toBeUndefined();
});
