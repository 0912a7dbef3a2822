import { sql } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { bookService } from "@/lib/care/booking/booking";
import { deleteCustomer } from "@/lib/care/profiles/change-customer";
import { listCustomers } from "@/lib/care/profiles/list-customers";
import { GUEST } from "@/lib/platform/access/actor";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { decideRequest, deleteRequest } from "@/lib/service/requests/decide-request";
import { listRequests } from "@/lib/service/requests/list-requests";
import { getTrackingPath } from "@/lib/service/tracking-links/link";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, bookingValues, callValues, masterId } from "@/lib/testing/records";
import { trackProgress } from "./progress";

withDatabase();

let admin;
beforeEach(async () => {
  admin = await anActor("admin");
});

const track = (path) => trackProgress(GUEST, { token: path.replace("/track/", "") });
const run = async (statement) => (await testDb()).execute(statement);

async function trackedCall(values = {}) {
  const { id } = await createCall(admin, { values: await callValues(values) });
  return { id, path: await getTrackingPath(admin, { kind: "call", id }) };
}

test("a call shows its progress, visit date and engineer's first name, and no more", async () => {
  const { path } = await trackedCall({
    callNumber: "VL-1",
    visitDate: "2026-03-10",
    remarks: "Private",
    engineerId: (await anActor("engineer", { name: "Md. Imran Sheikh" })).id,
    jobStatusId: await masterId("jobStatus", "Part Pending"),
  });
  expect(await track(path)).toEqual({
    stage: "assigned",
    service: "Breakdown",
    callNumber: "VL-1",
    status: "Part Pending",
    visitDate: "2026-03-10",
    engineer: "Imran",
    step: "waitsForPart",
  });
});

test("a cancelled, binned or erased call says so", async () => {
  const { id, path } = await trackedCall({ jobStatusId: await masterId("jobStatus", "Cancelled") });
  await deleteCall(admin, { id });
  expect(await track(path)).toEqual({ stage: "removed" });
  await restoreCall(admin, { id });
  expect((await track(path)).stage).toBe("cancelled");
  await deleteCall(admin, { id });
  await eraseCall(admin, { id });
  expect(await track(path)).toEqual({ stage: "removed" });
});

test("a rejected or deleted request says so", async () => {
  const path = await bookService(GUEST, await bookingValues());
  expect((await track(path)).stage).toBe("received");
  await run(sql`update call_requests set status = 'Rejected'`);
  expect((await track(path)).stage).toBe("rejected");
  await run(sql`delete from call_requests`);
  expect(await track(path)).toEqual({ stage: "removed" });
});

const removals = {
  request: (request) => deleteRequest(admin, request),
  customer: async () => deleteCustomer(admin, (await listCustomers(admin, {})).customers[0]),
};

async function booked() {
  const path = await bookService(GUEST, await bookingValues());
  return { path, request: (await listRequests(admin, {})).requests[0] };
}

test.each(Object.entries(removals))(
  "a booking's link follows its call after the %s is deleted",
  async (_, remove) => {
    const { path, request } = await booked();
    const values = await callValues({ callNumber: "VL-1", contactNumber: request.mobile });
    const { id } = await createCall(admin, { values, requestId: request.id });
    await remove(request);
    expect(await track(path)).toMatchObject({ stage: "confirmed", callNumber: "VL-1" });
    await deleteCall(admin, { id });
    expect(await track(path)).toEqual({ stage: "removed" });
    await restoreCall(admin, { id });
    expect((await track(path)).stage).toBe("confirmed");
    await deleteCall(admin, { id });
    await eraseCall(admin, { id });
    expect(await track(path)).toEqual({ stage: "removed" });
  },
);

test.each(Object.entries(removals))(
  "without a call, deleting the %s ends only a booking not accepted",
  async (_, remove) => {
    const accepted = await booked();
    await decideRequest(admin, { id: accepted.request.id, status: "Accepted" });
    await remove(accepted.request);
    const pending = await booked();
    await remove(pending.request);
    expect([await track(accepted.path), await track(pending.path)]).toEqual([
      { stage: "accepted" },
      { stage: "removed" },
    ]);
  },
);

test("a link with any character changed opens nothing", async () => {
  const token = (await trackedCall()).path.replace("/track/", "");
  await trackedCall();
  for (const [index, character] of [...token].entries()) {
    const changed = token.slice(0, index) + (character === "1" ? "2" : "1") + token.slice(index + 1);
    expect(await track(changed)).toBeNull();
  }
  expect(await track(`r${token.slice(1)}`)).toBeNull();
});

test("a link does not pass to a later call that reuses its id", async () => {
  const { path } = await trackedCall();
  await run(sql`update calls set created_at = created_at + interval '1 day'`);
  expect(await track(path)).toEqual({ stage: "removed" });
});
