import { beforeEach, expect, test } from "vitest";
import { countWaitingCustomers, viewCustomerWord } from "@/lib/care/tracking/customer-word";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { GUEST } from "@/lib/platform/access/actor";
import { deleteCall, restoreCall } from "@/lib/service/calls/bin";
import { viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";
import { aTrackedCall, giveStatus, pageOf } from "@/lib/testing/tracking";
import { markCalledBack, rateJob } from "./rate-job";
import { POOR_RATING } from "./rating";
import { listCallBacks } from "./select-ratings";

withDatabase();

let admin;
let engineer;
beforeEach(async () => {
  admin = await anActor("admin", { name: "Meera Rao" });
  engineer = await anActor("engineer", { name: "Imran Ali" });
});

async function aJob(status = "Closed") {
  const call = await aTrackedCall(admin, { engineerId: engineer.id });
  await giveStatus(admin, call, status);
  return call;
}

const rate = ({ token }, stars, actor = GUEST) =>
  rateJob(actor, { token, stars, comment: "Asha thanks you" });

test("a finished job is rated once, and the rating stays with the engineer who did it", async () => {
  const job = await aJob();
  await expect(rate(job, 5, engineer)).rejects.toThrow("not allowed");
  await expect(rate(job, 6)).rejects.toThrow("1 to 5");
  await Promise.all([rate(job, 4), rate(job, 4)]);
  await expect(rate(job, 5)).rejects.toThrow("already been rated");
  await updateCall(admin, { id: job.id, changes: { engineerId: (await anActor("engineer")).id } });
  expect((await viewCustomerWord(admin, { callId: job.id })).rating).toMatchObject({
    stars: 4,
    engineer: "Imran Ali",
  });
  expect((await viewCall(admin, job)).history.filter(({ rating }) => rating)).toHaveLength(1);
  expect((await pageOf(job)).stars).toBe(4);
  expect(JSON.stringify(await pageOf(job))).not.toContain("Asha");
  expect(await listCallBacks(admin, {})).toEqual([]);
});

test("a rating through the engineer's link does not count for him, and gives way to the customer's own", async () => {
  const job = await aTrackedCall(admin, { engineerId: engineer.id });
  const onPhone = JSON.stringify(await myJobs(engineer, {}));
  expect(onPhone).not.toContain(job.token);
  const [, token] = /\/track\/([\w-]+)/.exec(onPhone);
  await giveStatus(admin, job, "Closed");
  expect(await pageOf({ token })).toMatchObject({ stage: "closed", viewOnly: true });
  await expect(rate({ token: `c${token.slice(1)}` }, 5)).rejects.toThrow("not valid");
  const stored = async () => (await viewCustomerWord(admin, { callId: job.id })).rating;
  await rate({ token }, 5);
  await expect(rate({ token }, 4)).rejects.toThrow("already been rated");
  expect(await stored()).toMatchObject({ stars: 5, engineer: null });
  expect((await pageOf(job)).stars).toBeUndefined();

  await rate(job, 1);
  for (const link of [job, { token }]) await expect(rate(link, 5)).rejects.toThrow("already been rated");
  expect(await stored()).toMatchObject({ stars: 1, engineer: "Imran Ali" });
  expect(await pageOf({ token })).toMatchObject({ rated: true, stars: undefined });
});

test("an open, cancelled or binned call cannot be rated", async () => {
  const binned = await aJob();
  await deleteCall(admin, binned);
  for (const call of [await aJob("Open"), await aJob("Cancelled"), binned])
    await expect(rate(call, 5)).rejects.toThrow("Only a finished job");
});

test("a poor rating waits until someone has called back", async () => {
  const job = await aJob();
  await rate(job, POOR_RATING);
  await deleteCall(admin, job);
  expect((await countWaitingCustomers(admin, {})).callBacks).toBe(0);
  await restoreCall(admin, job);
  expect((await api(admin, "GET v1/call-backs")).body.data).toMatchObject([
    { callId: String(job.id), stars: 3 },
  ]);
  const note = { callId: job.id, note: "Said sorry" };
  await Promise.all([markCalledBack(admin, note), markCalledBack(admin, note)]);
  await expect(markCalledBack(admin, { ...note, note: "No answer" })).rejects.toThrow(
    "Meera Rao has already",
  );
  expect(await listCallBacks(admin, {})).toEqual([]);
  expect((await api(admin, `GET v1/calls/${job.id}/rating`)).body.data.calledBackNote).toBe("Said sorry");
});
