import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BLANK_ENTRY, withKey } from "@/components/field/engineer-jobs/payment-entry";
import { saveKeys } from "@/db/schema/save-keys";
import { checkPayments } from "@/lib/money/payments/check-payments";
import { listPayments } from "@/lib/money/payments/list-payments";
import { recordPayment } from "@/lib/money/payments/record-payment";
import { recordHandIns } from "@/lib/money/settlements/hand-in";
import { today } from "@/lib/platform/settings/today";
import { createCall } from "@/lib/service/calls/create-call";
import { getCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { addDays } from "@/lib/values/day";
import { myJobs } from "./my-jobs";
import { saveJob } from "./save-job";

withDatabase();

let admin, ravi, sunil, id;
const addCall = async () =>
  (await createCall(admin, { values: await callValues({ engineerId: ravi.id }), allowRepeat: true })).id;
beforeEach(async () => {
  admin = await anActor("admin");
  ravi = await anActor("engineer");
  sunil = await anActor("engineer");
  id = await addCall();
});
afterEach(() => vi.useRealTimers());

const entry = (amount, more = {}) => withKey({ ...BLANK_ENTRY, amount, ...more });
const pay = (engineer, ...payments) => saveJob(engineer, { id, changes: {}, payments });
const edit = (changes) => updateCall(admin, { id, changes });
const standing = async () =>
  (await listPayments(admin, { callId: id })).payments
    .filter(({ state }) => state !== "reversed")
    .map(({ amount, method }) => `${Number(amount)} ${method}`);
const nextDay = () => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 86_400_000 });

test("the second engineer sees the advance but not who took it, and each has his own money", async () => {
  await pay(ravi, entry("500", { reference: "Slip 77" }));
  await edit({ engineerId: sunil.id });
  const before = await myJobs(sunil, {});
  expect(before.jobs).toMatchObject([{ paid: "500.00", payments: [] }]);
  expect(JSON.stringify(before)).not.toMatch(new RegExp(`${ravi.name}|Slip 77`));

  const payments = [entry("1000"), entry("500+1500", { method: "upi", reference: "UTR1" })];
  const list = await saveJob(sunil, {
    id,
    changes: { jobStatusId: await masterId("jobStatus", "Closed") },
    payments,
  });
  expect(list).toMatchObject({ collectedToday: "3000.00", byMethod: { cash: "1000.00", other: "2000.00" } });
  expect(list.jobs).toMatchObject([{ closed: true, paid: "3500.00" }]);
  expect(list.jobs[0].payments).toMatchObject([
    { amount: "1000.00", state: "cash", owed: "1000.00", mayTakeBack: true },
    { amount: "2000.00", state: "toConfirm", owed: "0.00", reference: "UTR1" },
  ]);
  expect(await myJobs(ravi, {})).toMatchObject({ collectedToday: "500.00", byMethod: { cash: "500.00" } });
  const kept = await (await testDb()).select().from(saveKeys);
  expect(kept.map(({ answer }) => answer)).toEqual(Array(3).fill(expect.stringMatching(/^\{"data":\d+\}$/)));
});

test("his payments follow what the office does with them", async () => {
  const { jobs } = await pay(ravi, entry("500"), entry("200", { method: "card" }));
  await checkPayments(admin, { verdict: "refused", payments: [{ id: jobs[0].payments[1].id }] });
  await recordHandIns(admin, { engineerId: ravi.id, lines: [{ callId: id, amount: "550", method: "cash" }] });
  expect((await myJobs(ravi, {})).jobs[0].payments).toMatchObject([
    { state: "cash", owed: "0.00", mayTakeBack: false },
    { state: "refused", owed: "150.00", mayTakeBack: false },
  ]);
});

test("a double tap and tomorrow's resend record once, and two alike in one save are two", async () => {
  const payments = [entry("500"), entry("500")];
  await Promise.all([pay(ravi, ...payments), pay(ravi, ...payments)]);
  nextDay();
  await pay(ravi, ...payments.map(withKey));
  expect(await standing()).toEqual(["500 cash", "500 cash"]);
  expect((await refusalOf(pay(ravi, { ...payments[0], amount: "9" }))).detail.reason).toBe("paymentStands");
  await edit({ engineerId: sunil.id });
  expect((await refusalOf(pay(ravi, ...payments))).message).toContain("the office has the payment");
  expect((await refusalOf(pay(ravi, entry("9")))).message).toContain("Tell the office");
});

test("whichever tries are lost, repeated or late, the last version stands once", async () => {
  const version = fc.record({
    typed: fc.record({
      amount: fc.constantFrom("", "0", "500", "700"),
      method: fc.constantFrom("cash", "upi"),
    }),
    fate: fc.constantFrom("arrives", "lost", "late", "twice"),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(version, { minLength: 2, maxLength: 4 }), async (versions) => {
      id = await addCall();
      let draft = BLANK_ENTRY;
      const late = [];
      for (const { typed, fate } of versions) {
        draft = withKey({ ...draft, ...typed });
        if (fate === "arrives" || fate === "twice") await pay(ravi, draft);
        if (fate === "late" || fate === "twice") late.push(draft);
      }
      await pay(ravi, draft);
      for (const stale of late) await Promise.allSettled([pay(ravi, stale)]);
      expect(await standing()).toEqual(Number(draft.amount) ? [`${draft.amount} ${draft.method}`] : []);
    }),
    { seed: 15, numRuns: 15 },
  );
}, 60_000);

test("an earlier try that can no longer be changed stops the whole save", async () => {
  const first = entry("700");
  await pay(ravi, first);
  nextDay();
  const payments = [withKey({ ...first, amount: "750" })];
  expect(await refusalOf(saveJob(ravi, { id, changes: { parts: "Fan" }, payments }))).toMatchObject({
    message: expect.stringContaining("The office has ₹700.00 (Cash)"),
    detail: { reason: "paymentStands", key: payments[0].key },
  });
  expect(await getCall(admin, { id })).toMatchObject({ collected: "700.00", parts: null });
});

test("a payment like one that the job has is added only once he says that it is another", async () => {
  await recordPayment(admin, { callId: id, amount: "500", method: "upi", reference: "utr9" });
  await edit({ collected: "3500" });
  await recordPayment(admin, { callId: id, amount: "40", method: "cash", engineerId: ravi.id });
  for (const alike of [entry("40"), entry("3000"), entry("3540"), entry("1", { reference: "UTR9" })]) {
    expect((await refusalOf(pay(ravi, alike))).detail).toEqual({ reason: "paymentAlike", key: alike.key });
  }
  await pay(ravi, { ...entry("40"), isAnother: true }, entry("41"));
  expect(await standing()).toEqual(["3500 upi", "40 cash", "40 cash", "41 cash"]);
});

test("he takes back only his own slip of today, and asking twice is harmless", async () => {
  const { jobs } = await pay(ravi, entry("500"), entry("60"));
  const [slip, other] = jobs[0].payments;
  const takeBack = (engineer, payment) => saveJob(engineer, { id, changes: {}, takeBack: payment });
  expect((await refusalOf(takeBack(ravi, { ...slip, amount: "5" }))).kind).toBe("conflict");
  await takeBack(ravi, slip);
  expect((await takeBack(ravi, slip)).jobs[0]).toMatchObject({
    paid: "60.00",
    payments: [{ amount: "500.00", state: "reversed", mayTakeBack: false }, { mayTakeBack: true }],
  });
  nextDay();
  expect((await refusalOf(takeBack(ravi, other))).kind).toBe("forbidden");
  await edit({ engineerId: sunil.id });
  expect((await refusalOf(takeBack(sunil, other))).kind).toBe("notFound");
  expect(await standing()).toEqual(["60 cash"]);
});

test("a payment counts on the day that it was typed, unless the phone's clock is far out", async () => {
  const days = [addDays(today(), -1), addDays(today(), 1), "1970-01-01", "soon"];
  const { jobs } = await pay(ravi, ...days.map((day, at) => entry(`${at + 1}`, { day })));
  expect(jobs[0].payments.map(({ day }) => day)).toEqual([days[0], today(), today(), today()]);
});

test("a bad amount is named by its place", async () => {
  expect((await refusalOf(pay(ravi, entry("5"), entry("12x3"), entry("-5")))).paths).toEqual({
    "payments.1.amount": "Invalid expression",
    "payments.2.amount": "The amount cannot be negative",
  });
});

test("an earlier version's amount is still the total, and is never added to a payment", async () => {
  const released = (collected, loaded = "") =>
    saveJob(ravi, { id, changes: { collected }, loaded: { collected: loaded } });
  await released("500");
  await released("500");
  expect((await released("600", "500.00")).jobs).toMatchObject([
    { collected: "600.00", amountLocked: false },
  ]);
  const both = { id, changes: { collected: "600" }, payments: [entry("5")] };
  expect((await refusalOf(saveJob(ravi, both))).kind).toBe("invalid");
  nextDay();
  await released("600", "500.00");
  expect((await refusalOf(released("700", "600.00"))).kind).toBe("forbidden");
  expect(await standing()).toEqual(["600 cash"]);
});
