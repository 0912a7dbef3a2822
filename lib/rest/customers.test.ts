import { expect, test } from "vitest";
import { createCall } from "@/lib/service/calls/create-call";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { aRequest } from "@/lib/testing/requests";

withDatabase();

test.each([
  ["GET callrequests", "engineer"],
  ["GET callrequests/filter/get", "engineer"],
  ["GET callrequests/1", "engineer"],
  ["PUT callrequests/1", "engineer"],
  ["DELETE callrequests/1", "engineer"],
  ["GET customers", "teamLeader"],
  ["PUT customers/1", "teamLeader"],
  ["DELETE customers/1", "teamLeader"],
])("%s refuses a guest and the role %s", async (line, role) => {
  expect((await api(null, line)).status).toBe(401);
  expect((await api(await anActor(role), line)).status).toBe(403);
});

test("requests are paged and filtered", async () => {
  const leader = await anActor("teamLeader");
  await aRequest({ serviceTypeId: await masterId("serviceType", "Demo"), preferredDate: "2026-04-03" });
  for (let count = 0; count < 20; count++) await aRequest();
  const list = async (query) => (await api(leader, `GET callrequests/?${query}`)).body;
  const demo = [{ call_service: "Demo", preferred_visit_date: "2026-04-03T00:00:00.000Z" }];
  expect(await list("call_status=Pending&page=2")).toMatchObject({
    callRequests: demo,
    totalPages: 2,
    totalCallRequests: 21,
  });
  expect((await list("call_service=demo&call_status=&start_date=")).callRequests).toMatchObject(demo);
  expect((await list("start_date=2026-04-03&end_date=2026-04-03")).callRequests).toMatchObject(demo);
  expect((await list("call_status=Rejected")).totalCallRequests).toBe(0);
  expect(Object.keys((await list("call_status=Done&end_date=soon")).error)).toEqual([
    "call_status",
    "end_date",
  ]);
  expect((await api(leader, "GET callrequests/filter/get")).body.call_request_services).toContain("Demo");
});

test("a request is accepted after its call is created, or rejected, and then stays so", async () => {
  const leader = await anActor("teamLeader");
  const [{ id, mobile }, other] = [await aRequest(), await aRequest()];
  const put = (which, call_status) => api(leader, `PUT callrequests/${which}`, { call_status });
  const call = await createCall(leader, {
    values: await callValues({ contactNumber: mobile, customerName: "imran ali" }),
  });
  const stranger = { contactNumber: mobile, customerName: "Someone Else" };
  await createCall(leader, { values: await callValues(stranger), allowRepeat: true });
  expect((await put(id, "Accepted")).status).toBe(200);
  expect((await api(leader, `GET callrequests/${id}`)).body).toMatchObject({
    customer: { name: "Imran Ali", mobile_number: mobile },
    call_status: "Accepted",
    calldetailsId: String(call.id),
  });
  expect((await put(id, "Accepted")).status).toBe(200);
  expect((await put(id, "Rejected")).status).toBe(409);
  expect((await put(id, "Pending")).status).toBe(400);
  expect((await put(other.id, "Rejected")).body.message).toBe("Call Request rejected successfully");
  expect((await api(leader, `DELETE callrequests/${id}`)).status).toBe(200);
  expect((await api(leader, `GET callrequests/${id}`)).status).toBe(404);
});

test("an admin finds, deactivates and deletes a customer", async () => {
  const admin = await anActor("admin");
  const [{ mobile }] = [await aRequest(), await aRequest()];
  const { customers } = (await api(admin, `GET customers?mobile_number=${mobile}`)).body;
  expect(customers).toMatchObject([{ mobile_number: mobile, activeState: true }]);
  const path = `customers/${customers[0].customerId}`;
  expect((await api(admin, `PUT ${path}`, { activeState: false })).body.customer.activeState).toBe(false);
  expect((await api(admin, `PUT ${path}`, { activeState: "no" })).status).toBe(400);
  expect((await api(admin, `DELETE ${path}`)).status).toBe(200);
  expect((await api(admin, `DELETE ${path}`)).status).toBe(404);
});
