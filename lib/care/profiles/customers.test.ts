import { sql } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { calls } from "@/db/schema/calls";
import { agreeByBooking, optOutByReply, recordConsent } from "@/lib/directory/customers/consent";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import { actAs } from "@/lib/platform/access/operation";
import { settings } from "@/lib/platform/settings/settings";
import { createCall } from "@/lib/service/calls/create-call";
import { getRequest, listRequests } from "@/lib/service/requests/list-requests";
import { consentOf } from "@/lib/testing/consent";
import { onPostgres, testDb, withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { aRequest } from "@/lib/testing/requests";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { formatInstant } from "@/lib/values/day";
import { deleteCustomer, setCustomerActive } from "./change-customer";
import { listCustomers } from "./list-customers";
import { viewNumber } from "./view-customer";

withDatabase();

let admin;
beforeEach(async () => {
  admin = await anActor("admin", { name: "Meera Sen" });
});

const mobile = "9000000001";
const found = async (search = "") => (await listCustomers(admin, { search })).customers;
const mobiles = async (search) => (await found(search)).map((customer) => customer.mobile).sort();
const addCall = async (values, requestId) =>
  createCall(admin, { values: await callValues(values), requestId });

test("the first call makes the customer, a booking changes nothing, and a new number makes another", async () => {
  await addCall({ contactNumber: mobile, route: "Behala" });
  await aRequest({ mobile, area: "Elsewhere" });
  expect(await found()).toMatchObject([{ mobile, name: "Asha Banerjee", area: "Behala", active: true }]);
  await (await testDb()).execute(sql`update calls set contact_number = '9000000772'`);
  expect(await mobiles("")).toEqual([mobile, "9000000772"]);
  expect(await mobiles("077")).toEqual(["9000000772"]);
  expect(await mobiles("+91 90000 00001")).toEqual([mobile]);
  expect(await mobiles("%")).toEqual([]);
});

test.runIf(onPostgres)(
  "a save and a booking do not wait for an import with the same new mobile",
  async () => {
    const imported = await callValues({ contactNumber: mobile });
    await (await testDb()).transaction(async (tx) => {
      await actAs(tx, admin, { source: "import", importId: 1 });
      await tx.insert(calls).values({ ...imported, closed: false });
      await addCall({ contactNumber: mobile });
      await aRequest({ mobile: "9000000002" });
    });
    expect(await mobiles("")).toEqual([mobile, "9000000002"]);
  },
);

test("undoing an import removes only the customers that it made and nobody has used", async () => {
  await aRequest({ mobile });
  const rows = [1, 2, 3, 4, 5].map((n) => ({ "Call Number": `A-${n}`, Mobile: `900000000${n}` }));
  const { id } = await importFile(admin, csvOf(...rows));
  await aRequest({ mobile: "9000000002" });
  await createCall(admin, { values: await callValues({ contactNumber: "9000000003" }), allowRepeat: true });
  await setCustomerActive(admin, { id: (await found("9000000004"))[0].id, active: false });
  expect(await found()).toHaveLength(5);
  await undoImport(admin, { id });
  expect(await mobiles("")).toEqual([mobile, "9000000002", "9000000003", "9000000004"]);
});

test("deleting a customer takes their requests, and leaves their calls and consent", async () => {
  await addCall({ contactNumber: mobile }, (await aRequest({ mobile })).id);
  await recordConsent(admin, { phone: mobile, state: "optedOut" });
  await deleteCustomer(admin, { id: (await found())[0].id });
  expect((await listRequests(admin, {})).total).toBe(0);
  expect(await viewNumber(admin, { mobile })).toMatchObject({
    customer: null,
    appliances: [{ brand: "Voltas" }],
    numbers: [{ consent: { state: "optedOut", recordedBy: "Meera Sen" } }],
  });
});

test("a booking never reverses an opt-out, but staff can", async () => {
  const db = await testDb();
  await agreeByBooking(db, mobile);
  await optOutByReply(db, mobile, new Date());
  await agreeByBooking(db, mobile);
  expect(await consentOf(mobile)).toMatchObject({ state: "optedOut", source: "reply" });
  await recordConsent(admin, { phone: mobile, state: "agreed" });
  expect(await consentOf(mobile)).toMatchObject({ state: "agreed", source: "staff" });
});

test("a booking sent twice is one request, which keeps its service from being deleted", async () => {
  const twice = await Promise.all([1, 2].map(() => aRequest({ mobile, submissionKey: "same" })));
  expect(twice[0].id).toBe(twice[1].id);
  const service = { kind: "serviceType", id: await masterId("serviceType", "Breakdown") };
  expect((await refusalOf(deleteMaster(admin, service))).message).toContain("1 call request (1 pending),");
});

test("two people converting one request make one call, and the second is told which", async () => {
  const { id } = await aRequest({ mobile });
  await refusalOf(addCall({ callDate: "2999-01-01" }, id));
  expect((await getRequest(admin, { id })).status).toBe("Pending");

  const tries = await Promise.allSettled([addCall({}, id), addCall({}, id)]);
  const won = tries.find(({ status }) => status === "fulfilled").value;
  const lost = tries.find(({ status }) => status === "rejected").reason.problem;
  expect(lost.detail).toMatchObject({ reason: "requestDecided", call: { id: won.id } });
  expect(await getRequest(admin, { id })).toMatchObject({ status: "Accepted", call: { id: won.id } });
  expect(await (await testDb()).$count(calls)).toBe(1);
});

test("a request made at 19:00 UTC on 9 March lists under 10 March", async () => {
  await aRequest({ createdAt: new Date("2026-03-09T19:00:00Z") });
  const [{ createdAt }] = (await listRequests(admin, {})).requests;
  expect(formatInstant(createdAt, settings().TIME_ZONE)).toBe("10/03/2026 00:30");
});
