import { beforeEach, expect, test } from "vitest";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { phoneCatalogue } from "@/lib/field/engineer-jobs/phone-catalogue";
import { partsIn } from "@/lib/field/phone-parts/search-parts";
import { withUnsent } from "@/lib/field/phone-queue/with-unsent";
import { labourLine } from "@/lib/money/billing/document";
import { atListPrice } from "@/lib/money/billing/tax";
import { issueBrandInvoice } from "@/lib/money/brand-invoices/issue-brand-invoice";
import { cancelInvoice } from "@/lib/money/invoices/cancel-invoice";
import { updateCall } from "@/lib/service/calls/update-call";
import { aBillingDesk, KARNATAKA_GSTIN } from "@/lib/testing/billing";
import { withDatabase } from "@/lib/testing/database";
import { aPhone, fitPart, payment, step, unfitPart, work } from "@/lib/testing/phone";
import { answer, draw, formOn } from "@/lib/testing/phone-bills";
import { masterId } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { inDays } from "@/lib/testing/visits";
import { doubtsAboutBill } from "./save-bill";
import { isOutdated, startBill } from "./start-bill";
import { toCollect, visitingChargeWords } from "./to-collect";
import { standingOf } from "./with-unsent-bills";

withDatabase();

let store, admin, ravi;
beforeEach(async () => {
  store = await aStore();
  ({ admin, ravi } = store);
});

const setUp = () => aBillingDesk({ visitingCharge: 350 }, admin);
const catalogue = async () => partsIn(await phoneCatalogue(ravi, {}));
const underWarranty = async () =>
  store.job({ warrantyId: await masterId("warranty", "Brand pays", { brandPays: true }) });

test("bills and prices reach the phone only once billing is set up, which makes a kept catalogue stale", async () => {
  const { id } = await store.part({ hsn: "84143000", gstRate: 28, cost: 98765 });
  await store.job();
  const before = await myJobs(ravi, {});
  expect(JSON.stringify([before, await catalogue()])).not.toMatch(/"bill|selling/);
  await setUp();
  expect((await myJobs(ravi, {})).stock.stamp).not.toBe(before.stock.stamp);
  expect((await catalogue()).find((part) => part.id === id).selling).toEqual({
    price: "450.00",
    hsn: "84143000",
    gstRate: 28,
  });
  expect(JSON.stringify(await phoneCatalogue(ravi, {}))).not.toContain("98765");
});

test("the list has nothing of the brand's invoice, no cost, and no receipt but his own", async () => {
  const desk = await setUp();
  const [call, motor] = [await underWarranty(), await store.part({ cost: 98765 })];
  await desk.pay(call, 40);
  await work(ravi, call, fitPart(motor), payment("60"), step("done"));
  await updateCall(admin, { id: call.id, changes: { serviceCharge: 76543, incentive: 65432 } });
  const buyer = { name: "Voltas Ltd", address: "Mysuru", gstin: KARNATAKA_GSTIN };
  const brands = await issueBrandInvoice(admin, {
    brandId: call.brandId,
    month: inDays(0).slice(0, 7),
    buyer,
  });
  const list = await myJobs(ravi, {});
  expect(list.jobs[0].bills).toMatchObject({ brandPays: true, invoices: [], fitted: [{ quantity: 1 }] });
  expect(Object.keys(list.jobs[0].bills.receipts)).toEqual([String(list.jobs[0].payments[0].id)]);
  for (const secret of [brands.number, brands.path, brands.total, "76543.", "65432.", "98765."])
    expect(JSON.stringify(list)).not.toContain(secret);
});

test("a bill starts from his fits, sent or not, and the next from what is left", async () => {
  await setUp();
  const [call, motor, gas] = [
    await store.job(),
    await store.part(),
    await store.part({ name: "R32", unit: "kg", price: 800 }),
  ];
  await work(ravi, call, fitPart(motor));
  const phone = (await aPhone(ravi)).enter(call, [fitPart(gas, 0.75), fitPart(motor), unfitPart(motor)]);
  const form = async () => formOn(phone, call, "bill", undefined, {}, await catalogue());
  const { deed } = await form();
  expect(deed).toMatchObject({
    shown: "1239.00",
    lines: [
      { partId: motor.id, quantity: 1 },
      { quantity: 0.75, hsn: "84159000" },
    ],
  });
  phone.enter(call, [deed]);
  expect((await form()).typed.lines).toEqual([]);
  expect((await phone.send()).list.jobs[0].bills).toMatchObject({
    fitted: [],
    invoices: [{ total: "1239.00" }],
  });
});

test("the balance with no signal is the one that the office then has", async () => {
  const [desk, call] = [await setUp(), await store.job()];
  await desk.bill(call, 500);
  await desk.pay(call, 100);
  const phone = draw(await aPhone(ravi), call, "bill", 1000).enter(call, [payment("600.00", "upi")]);
  const [job] = withUnsent(phone.list, phone.events, phone.list.today).jobs;
  expect(standingOf(job, phone.events)).toMatchObject({
    billed: "1770.00",
    balance: "1070.00",
    issued: [{ balance: "0.00" }],
  });
  await phone.send();
  expect((await desk.billsOf(call)).due).toBe("1070.00");
});

test("what the server would refuse is caught on the phone", async () => {
  await setUp();
  const call = await store.job({ address: null, pincode: null });
  const phone = await aPhone(ravi);
  const [line] = formOn(phone, call, "bill", 100).typed.lines;
  const faults = (change, more = {}) =>
    Object.keys(formOn(phone, call, "bill", 1, { lines: [{ ...line, ...change }], ...more }).read.errors);
  expect([{}, { price: "५००" }, { price: "0" }, { hsn: null }].flatMap((change) => faults(change))).toEqual(
    [],
  );
  expect(faults({ description: " ", quantity: "0", price: "" })).toEqual([
    "one description",
    "one quantity",
    "one price",
  ]);
  expect(faults({ unit: "pcs", quantity: "1.5", discount: "151" })).toEqual(["one quantity", "one discount"]);
  expect([faults({ covered: true }), faults({}, { lines: [] })]).toEqual([["lines"], ["lines"]]);
  expect(faults({ price: "50000" })).toEqual(["address"]);
  expect(faults({}, { buyer: { name: "", address: "", gstin: KARNATAKA_GSTIN } })).toEqual(["address"]);
  expect(faults({}, { buyer: { name: "", address: "Mysuru", gstin: "29AABCR1718E1ZM" } })).toEqual(["gstin"]);
});

test("on a call that the brand pays for there is no visiting charge, and the brand's part is not charged", async () => {
  await setUp();
  const [call, motor] = [await underWarranty(), await store.part()];
  await store.move("receive", motor, 1, { owner: "brand" });
  await store.move("issue", motor, 1, { owner: "brand", engineerId: ravi.id });
  const unsent = (await aPhone(ravi)).enter(call, [fitPart(motor)]);
  const parts = await catalogue();
  const { typed } = formOn(unsent, call, "estimate", undefined, {}, parts);
  expect(typed).toMatchObject({ visitingCharge: "", lines: [{ covered: true }] });
  const charged = { lines: [{ ...typed.lines[0], covered: false }] };
  const guess = formOn(unsent, call, "bill", undefined, charged, parts);
  expect(doubtsAboutBill(guess.basis, [], guess.typed, guess.read)[0]).toContain("the brand's own part");
  await unsent.send();
  expect(formOn(await aPhone(ravi), call, "bill", undefined, charged).read.errors).toHaveProperty([
    "start-0 covered",
  ]);
});

test("a listed price before tax gains it on a bill whose prices include it", async () => {
  await setUp();
  const { terms } = (await myJobs(ravi, {})).billing;
  expect(atListPrice(terms, labourLine(terms, "Gas", "500.00"), true).price).toBe("590.00");
});

const doubtsOn = (phone, ...form) => {
  const { basis, typed, read } = formOn(phone, ...form);
  return doubtsAboutBill(basis, phone.events, typed, read).join(" ");
};

test("a draft is outdated by a changed estimate, not by its arrival, and a lesser total is said", async () => {
  const [desk, call] = [await setUp(), await store.job()];
  await desk.pay(call, 100);
  const first = answer(draw(await aPhone(ravi), call, "estimate", 500), call, "approved");
  const { typed } = formOn(first, call, "bill");
  await first.send();
  const phone = await aPhone(ravi);
  expect(isOutdated(formOn(phone, call, "bill").basis, typed)).toBe(false);
  answer(draw(phone, call, "estimate", 1000), call, "approved");
  expect(isOutdated(formOn(phone, call, "bill").basis, typed)).toBe(true);
  expect(doubtsOn(phone, call, "bill", 500)).toContain(
    "less than the approved estimate of ₹1,180.00. ₹100.00 is already paid, so the balance will be ₹490.00.",
  );
});

test("in warranty, the centre's part of that brand starts covered, and charging for it is said", async () => {
  await setUp();
  const [call, motor] = [await underWarranty(), await store.part({ name: "Motor", brandId: store.brandId })];
  await work(ravi, call, fitPart(motor));
  const [phone, parts] = [await aPhone(ravi), await catalogue()];
  const { typed, basis } = formOn(phone, call, "bill", undefined, {}, parts);
  expect([basis.fitted, typed.lines]).toMatchObject([[{ covered: false }], [{ covered: true }]]);
  const charged = [call, "bill", undefined, { lines: [{ ...typed.lines[0], covered: false }] }, parts];
  expect(formOn(phone, ...charged).read.errors).toEqual({});
  expect(doubtsOn(phone, ...charged)).toMatch(
    /^This job is in warranty, but the customer is charged for Motor/,
  );
});

test("the approved version outlives a declined change, sent or not, and what is paid comes off", async () => {
  const [desk, call] = [await setUp(), await store.job()];
  await desk.pay(call, 400);
  const phone = answer(draw(await aPhone(ravi), call, "estimate", 500), call, "approved");
  answer(draw(phone, call, "estimate", 1000), call, "declined");
  const check = (held) => {
    const { basis } = formOn(held, call, "bill");
    expect(startBill({ ...basis, estimate: basis.earlier }, "key").lines).toMatchObject([{ price: "500" }]);
    expect(toCollect(basis.job, held.events).map(({ amount }) => amount)).toEqual(["190.00", "0.00"]);
  };
  check(phone);
  await phone.send();
  check(await aPhone(ravi));
  expect(formOn(draw(await aPhone(ravi), call, "bill", 500), call, "bill").basis.earlier).toBeNull();
});

test.each([
  ["0.00", "A visiting charge of ₹350.00 is due, and it needs its bill."],
  ["-100.00", "₹250.00 of the visiting charge of ₹350.00 is due, and it needs its bill."],
  ["-500.00", "The visiting charge of ₹350.00 is paid, and still needs its bill."],
])("at a balance of %s: %s", (balance, words) => expect(visitingChargeWords("350.00", balance)).toBe(words));

test("the bill after a cancelled one is to the same firm", async () => {
  const [desk, call] = [await setUp(), await store.job()];
  const buyer = { name: "Sri Traders", address: "Mysuru", gstin: KARNATAKA_GSTIN };
  await draw(await aPhone(ravi), call, "bill", 100, { buyer }).send();
  await cancelInvoice(admin, { id: (await desk.billsOf(call)).invoices[0].id, reason: "Wrong price" });
  expect(formOn(await aPhone(ravi), call, "bill").typed.buyer).toEqual(buyer);
});
