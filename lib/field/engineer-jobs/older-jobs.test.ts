import { beforeEach, expect, test } from "vitest";
import { saveEstimate } from "@/lib/money/estimates/save-estimate";
import { updateCall } from "@/lib/service/calls/update-call";
import { aBillingDesk, aLine } from "@/lib/testing/billing";
import { withDatabase } from "@/lib/testing/database";
import { aPhone, payment } from "@/lib/testing/phone";
import { aStore } from "@/lib/testing/stock";
import { inDays } from "@/lib/testing/visits";
import { deliverEvents } from "./deliver-events";
import { myJobs } from "./my-jobs";

withDatabase();

let store, old;
const lateBy = (days, more = {}) => store.job({ callDate: inDays(-400), visitDate: inDays(-days), ...more });

/** The first three were given to him first, so they are the ones to be left out. */
beforeEach(async () => {
  store = await aStore();
  old = [];
  for (let count = 0; count < 23; count++) old.push(await lateBy(60 - count));
});

const missingFrom = ({ jobs, older }, calls = old) => ({
  older: older?.length,
  places: calls.flatMap(({ id }, place) => (jobs.some((job) => job.id === id) ? [] : place)),
});
const shortList = (inHand = []) => myJobs(store.ravi, { inHand });

test("a list leaves out all but twenty long overdue jobs, unless the phone asks for them all", async () => {
  const all = [...old, await lateBy(30), await lateBy(0)];
  expect(missingFrom(await shortList(), all)).toEqual({ older: 3, places: [0, 1, 2] });
  expect(missingFrom(await myJobs(store.ravi, {}), all)).toEqual({ older: undefined, places: [] });
});

test("an old call that he has just been given is on his list", async () => {
  const given = await lateBy(300, { engineerId: null });
  await updateCall(store.admin, { id: given.id, changes: { engineerId: store.ravi.id } });
  expect(missingFrom(await shortList(), [...old, given])).toEqual({ older: 4, places: [0, 1, 2, 3] });
});

test("an old job stays while he has unsent work on it, or its part is ready", async () => {
  const part = await store.part();
  await store.ask(old[1], part);
  expect(missingFrom(await shortList([old[0].id]))).toEqual({ older: 2, places: [1, 2] });
  await store.move("receive", part, 1);
  expect(missingFrom(await shortList([old[0].id]))).toEqual({ older: 1, places: [2] });
});

test("an old job with a recent estimate stays, so that he sees the customer's answer", async () => {
  await aBillingDesk({}, store.admin);
  await saveEstimate(store.admin, { callId: old[1].id, lines: [aLine(900)] });
  expect(missingFrom(await shortList())).toEqual({ older: 2, places: [0, 2] });
});

test("an old job stays once he has worked on it, and a bad list of jobs in hand holds up no event", async () => {
  const { events } = (await aPhone(store.ravi)).enter(old[2], [payment("150")]);
  const send = async (inHand) =>
    (await deliverEvents(store.ravi, { sentAt: Date.now(), events, inHand })).list;
  expect(await send("all")).toMatchObject({ collectedToday: "150.00" });
  expect(missingFrom(await send([]))).toEqual({ older: 2, places: [0, 1] });
});
