import { beforeEach, expect, test } from "vitest";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { decideLateWork } from "@/lib/field/late-work/decide-late-work";
import { listLateWork } from "@/lib/field/late-work/list-late-work";
import { saveBilling } from "@/lib/money/billing/save-billing";
import { answerEstimate } from "@/lib/money/estimates/estimate-page";
import { saveEstimate } from "@/lib/money/estimates/save-estimate";
import { GUEST } from "@/lib/platform/access/actor";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { aBillingDesk, aLine, KARNATAKA_GSTIN, tokenOf } from "@/lib/testing/billing";
import { testDb, withDatabase } from "@/lib/testing/database";
import { aPhone, payment, step, work } from "@/lib/testing/phone";
import { answer, draw, formOn } from "@/lib/testing/phone-bills";
import { anActor, masterId } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";

withDatabase();

let store, desk, admin, ravi, call;
beforeEach(async () => {
  store = await aStore();
  ({ admin, ravi } = store);
  desk = await aBillingDesk({ visitingCharge: 350, scheme: "regular" }, admin);
  call = await store.job({ address: "12 Lake Road" });
});

const cards = async () => (await listLateWork(admin, {})).filter(({ engineerId }) => engineerId === ravi.id);
const late = async () => (await cards()).flatMap(({ lines }) => lines);
const edit = (changes) => updateCall(admin, { id: call.id, changes });
const officeEstimate = () => saveEstimate(admin, { callId: call.id, lines: [aLine(2000)] });
const billedAndPaid = async () => draw(await aPhone(ravi), call, "bill", 1000).enter(call, [payment("1180")]);

test("an estimate, its answer and the bill, all made with no signal and sent twice at once, count once", async () => {
  const phone = draw(await aPhone(ravi), call, "estimate", 900);
  answer(draw(answer(phone, call, "approved"), call, "estimate", 1000), call, "approved");
  draw(phone, call, "bill").enter(call, [payment("1000")]);
  const [{ setbacks }] = await Promise.all([phone.send(), phone.send()]);
  expect([setbacks, await late()]).toEqual([[], []]);
  const { estimates, invoices } = await desk.billsOf(call);
  expect(estimates).toMatchObject([
    { version: 1, state: "approved", total: "1062.00", visitingCharge: "350.00", recordedByName: "Ravi" },
    { version: 2, state: "approved", total: "1180.00", billed: true },
  ]);
  expect(invoices).toMatchObject([{ total: "1180.00", balance: "180.00", byName: "Ravi" }]);
  const [{ bills, payments }] = (await myJobs(ravi, {})).jobs;
  expect(bills.invoices).toMatchObject([{ number: invoices[0].number, eventKey: phone.events[4].key }]);
  expect(bills.receipts).toEqual({ [payments[0].id]: expect.stringMatching(/^\/receipt\//) });
});

test("he can bill a job that he has finished, twice over, and to a firm in another State", async () => {
  await work(ravi, call, step("done"));
  const buyer = { name: "শ্রী Traders", address: "Mysuru", gstin: KARNATAKA_GSTIN.toLowerCase() };
  await draw(draw(await aPhone(ravi), call, "bill", 100), call, "bill", "62.51", { buyer }).send();
  expect((await desk.billsOf(call)).invoices).toMatchObject([
    { total: "118.00" },
    { total: "74.00", igst: "11.25", buyer: { name: "শ্রী Traders", gstin: KARNATAKA_GSTIN } },
  ]);
});

test("when the office has billed meanwhile, his bill waits in full and his payment counts", async () => {
  const phone = await billedAndPaid();
  const { number } = await desk.bill(call, 500);
  const { list, setbacks } = await phone.send();
  const refusal = `${admin.name} had meanwhile issued ${number} for ₹590.00 on this call.`;
  expect(await late()).toMatchObject([
    {
      reason: "notIssued",
      counted: false,
      deed: { refusal, shown: "1180.00", lines: [{ price: "1000.00" }] },
    },
  ]);
  expect(await desk.billsOf(call)).toMatchObject({
    invoices: [{ number }],
    paid: "1180.00",
    unissued: [{ byName: "Ravi", refusal, shown: "1180.00", lines: [{ price: "1000.00" }] }],
  });
  expect([setbacks, list.withOffice]).toMatchObject([[], [{ reason: "notIssued", cash: "1180.00" }]]);
  expect(list.jobs[0].bills.refused).toEqual([{ kind: "invoice", shown: "1180.00", refusal }]);

  await decideLateWork(admin, { id: (await cards())[0].id, decision: "leave" });
  const history = await (await testDb()).execute(
    `select changes from call_history where call_id = ${call.id}`,
  );
  expect(JSON.stringify(history)).toContain("Repair labour: 1 × ₹1,000.00 (998715, 18%)");
  expect((await myJobs(ravi, {})).jobs[0].bills.refused).toEqual([]);
  expect((await desk.billsOf(call)).unissued).toHaveLength(1);
});

test("the office issues each refused bill once, and only then does it leave the call, the card and the phone", async () => {
  const phone = draw(draw(await aPhone(ravi), call, "bill", 500), call, "bill", 1000);
  await saveBilling(admin, { scheme: "composition" });
  await phone.send();
  await desk.bill(call, 50);
  const [first, second] = (await desk.billsOf(call)).unissued;
  const issue = ({ id, lines }) => desk.bill(call, 0, { lines, unissuedId: id });
  const both = await Promise.allSettled([issue(first), issue(first)]);
  expect(both.map(({ value, reason }) => value?.total ?? reason.message).sort()).toEqual([
    "500.00",
    "His bill has been issued meanwhile. Look at it on the call.",
  ]);
  expect((await desk.billsOf(call)).unissued).toEqual([second]);
  expect((await late()).map(({ counted }) => counted)).toEqual([true, false]);
  expect((await myJobs(ravi, {})).jobs[0].bills.refused).toMatchObject([{ shown: "1180.00" }]);
  await issue(second);
  expect(await myJobs(ravi, {})).toMatchObject({ withOffice: [], jobs: [{ bills: { refused: [] } }] });
});

test("none of his versions replaces a colleague's estimate that he has not seen", async () => {
  const phone = draw(draw(await aPhone(ravi), call, "estimate", 900), call, "estimate", 1000);
  await officeEstimate();
  await answer(phone, call, "approved").send();
  expect((await desk.billsOf(call)).estimates).toMatchObject([{ total: "2360.00", state: "waiting" }]);
  expect((await late()).map(({ reason, deed }) => [reason, deed.refusal])).toEqual([
    ...Array(2).fill([
      "notRecorded",
      `${admin.name} had meanwhile made an estimate of ₹2,360.00 for this call.`,
    ]),
    ["notRecorded", "That estimate is not on the call."],
  ]);
});

test("the customer's own answer stands: the same one is no news, and the other waits", async () => {
  const { path } = await officeEstimate();
  const [same, other] = [
    answer(await aPhone(ravi), call, "declined"),
    answer(await aPhone(ravi), call, "approved"),
  ];
  await answerEstimate(GUEST, { token: tokenOf(path), state: "declined" });
  await same.send();
  await other.send();
  expect(await late()).toMatchObject([
    { deed: { state: "approved", refusal: "This estimate is already declined." } },
  ]);
  expect((await desk.billsOf(call)).estimates).toMatchObject([{ state: "declined", recordedByName: null }]);
});

test("he cannot answer another call's estimate, nor bill a job that was never his", async () => {
  const other = await desk.call();
  const { id } = await saveEstimate(admin, { callId: other.id, lines: [aLine(10)] });
  await work(ravi, call, { kind: "answer", estimate: id, state: "approved", was: "waiting", shown: "12.00" });
  const phone = await billedAndPaid();
  const { setbacks } = await phone.send([{ ...phone.events[0], callId: other.id }]);
  expect(setbacks).toMatchObject([{ retry: "never" }]);
  expect(await desk.billsOf(other)).toMatchObject({ estimates: [{ state: "waiting" }], invoices: [] });
});

test("a total that the set-up has since changed is not issued", async () => {
  const phone = await billedAndPaid();
  await saveBilling(admin, { scheme: "composition" });
  await phone.send();
  expect(await late()).toMatchObject([
    { deed: { refusal: "The set-up has changed, and the total is now ₹1,000.00." } },
  ]);
  expect(await desk.billsOf(call)).toMatchObject({ invoices: [], paid: "1180.00" });
});

test.each([
  ["reassigned", true, async () => edit({ engineerId: (await anActor("engineer")).id })],
  ["cancelled", true, async () => edit({ jobStatusId: await masterId("jobStatus", "Cancelled") })],
  ["inBin", false, () => deleteCall(admin, { id: call.id })],
])(
  "%s: the office is told, the payment counts, and the bill is issued: %s",
  async (reason, counted, change) => {
    const phone = await billedAndPaid();
    await change();
    await phone.send();
    expect(await late()).toMatchObject([
      { reason, counted },
      { reason, counted: true },
    ]);
    expect((await desk.billsOf(call)).invoices).toMatchObject(counted ? [{ state: "paid" }] : []);
  },
);

test("the bill of an erased call is kept for an admin", async () => {
  const phone = await billedAndPaid();
  await deleteCall(admin, { id: call.id });
  await eraseCall(admin, { id: call.id });
  expect((await phone.send()).setbacks).toEqual([]);
  expect((await late())[0]).toMatchObject({
    ...{ reason: "erased", counted: false },
    deed: { shown: "1180.00", lines: [{ description: "Repair labour" }] },
  });
});

test("a clash of numbers holds up no payment", async () => {
  await saveBilling(admin, { series: { invoice: { pattern: "Z-1-#", start: 1 } } });
  await desk.bill(await desk.call());
  await saveBilling(admin, { series: { invoice: { pattern: "Z-#-1", start: 1 } } });
  expect((await (await billedAndPaid()).send()).setbacks).toEqual([]);
  expect(await late()).toMatchObject([
    { reason: "notIssued", deed: { refusal: expect.stringContaining("series") } },
  ]);
  expect((await desk.billsOf(call)).paid).toBe("1180.00");
});

test("a declined estimate leaves its visiting charge to bill, tax included", async () => {
  const phone = answer(draw(await aPhone(ravi), call, "estimate", 900), call, "declined");
  expect(formOn(phone, call, "bill").deed).toMatchObject({
    shown: "350.00",
    lines: [{ description: "Visiting charge" }],
  });
  await draw(phone, call, "bill").send();
  expect((await desk.billsOf(call)).invoices).toMatchObject([{ total: "350.00" }]);
});

test("a card names the bill and the money that went straight in", async () => {
  const { path } = await officeEstimate();
  const phone = draw(answer(await aPhone(ravi), call, "approved"), call, "bill").enter(call, [
    payment("2360"),
  ]);
  await answerEstimate(GUEST, { token: tokenOf(path), state: "declined" });
  await phone.send();
  const [{ number }] = (await desk.billsOf(call)).invoices;
  expect(await cards()).toMatchObject([
    { alsoOnCall: [`Issued the bill ${number} of ₹2,360.00`, "Took ₹2,360.00 · Cash"] },
  ]);
});

test("his bill leaves an estimate that he had not seen open, and the office is told", async () => {
  const phone = await billedAndPaid();
  await officeEstimate();
  await phone.send();
  expect(await cards()).toMatchObject([
    { lines: [{ reason: "unseenEstimate", counted: true }], alsoOnCall: ["Took ₹1,180.00 · Cash"] },
  ]);
  expect(await desk.billsOf(call)).toMatchObject({
    estimates: [{ billed: false }],
    invoices: [{ state: "paid" }],
  });
});
