import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { repeatMarks } from "@/db/schema/repeats";
import { findBannerImage, listActiveBanners } from "@/lib/care/banners/banners";
import { listCustomers } from "@/lib/care/profiles/list-customers";
import { trackProgress } from "@/lib/care/tracking/progress";
import { listUsers } from "@/lib/directory/accounts/list-users";
import { signIn } from "@/lib/directory/accounts/sign-in";
import { getBusiness } from "@/lib/directory/business/business";
import { listMasters } from "@/lib/directory/masters/list-masters";
import { viewBroadcast } from "@/lib/messaging/broadcasts/history";
import { viewJobNotice } from "@/lib/messaging/notifications/job-notice";
import { pushPublicKey } from "@/lib/messaging/notifications/vapid";
import { listDueCalls, listHandIns } from "@/lib/money/settlements/engineer-cash";
import { GUEST, SYSTEM } from "@/lib/platform/access/actor";
import { restoreCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { findFile } from "@/lib/service/calls/find-file";
import { viewCall } from "@/lib/service/calls/get-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { nextCallNumber } from "@/lib/service/calls/next-call-number";
import { listRequests } from "@/lib/service/requests/list-requests";
import { withDataFolder } from "@/lib/testing/backups";
import { consentOf } from "@/lib/testing/consent";
import { testDb, withDatabase } from "@/lib/testing/database";
import { callValues } from "@/lib/testing/records";
import { AWKWARD_TEXT, FIRST_RELEASE_BACKUP, PASSWORD, PHOTO } from "@/lib/testing/upgrade/centre";
import { listImports } from "@/lib/transfer/imports/history/list-imports";
import { listSources } from "@/lib/transfer/imports/sources/manage";
import { restoreBackup } from "./restore";

// The file stands for what owners already have. If this fails, mend the code or the migration, never the file.

withDatabase();
withDataFolder();

const enter = (role, login) => signIn(GUEST, { role, login, password: PASSWORD, address: "192.0.2.2" });
const bytesOf = async (file) => buffer(await file.read());

async function expectCalls(admin) {
  const listed = await listCalls(admin, {});
  expect(listed.total).toBe(2);
  expect(listed.calls.map((call) => call.callNumber)).toEqual(["V-1", "CB-00001"]);
  expect((await listCalls(admin, { filter: { search: "আশা", mismatched: true } })).total).toBe(1);
  expect((await listCalls(admin, { filter: { inBin: true } })).calls).toMatchObject([{ callNumber: "V-2" }]);

  const { call, history } = await viewCall(admin, { id: 3 });
  expect(call).toMatchObject({
    version: 5,
    callNumber: "CB-00001",
    callDate: "2026-04-02",
    visitDate: "2026-04-03",
    purchaseDate: "2024-02-29",
    followUpDate: "2026-10-01",
    gdDate: "2026-04-03",
    commissionDate: "2026-04-03",
    customerName: "আশা দাস",
    address: "12, Lake Road",
    route: "South",
    contactNumber: "9000000003",
    whatsappNumber: "9000000013",
    brandId: 1,
    productId: 1,
    warrantyId: 2,
    serviceTypeId: 1,
    jobStatusId: 4,
    engineerId: 1,
    closed: true,
    tat: 2,
    remarks: AWKWARD_TEXT,
    parts: "Capacitor",
    modelNumber: "185V",
    indoorSerial: "004512345678901234567",
    outdoorSerial: "OD-77",
    actualReceive: "2000",
    collected: "2500.50",
    commissionOw: "500.00",
    amountReceived: "2000.50",
    serviceCharge: "450.00",
    nps: "25.00",
    incentive: "50.00",
    advance: "10.00",
    approval: "100.00",
    commissionIw: "120.00",
    totalAmount: "495.00",
    partAmount: "300.00",
    media: [{ name: "outdoor unit.jpg", contentType: "image/jpeg" }],
  });
  expect(await bytesOf(await findFile(admin, { id: call.media[0].id }))).toEqual(PHOTO);
  expect(history).toHaveLength(8);
  expect(history.at(-2).changes).toContainEqual({
    field: "jobStatusId",
    from: "Engineer Assigned",
    to: "Closed",
  });
  expect((await viewCall(admin, { id: 1 })).history).toMatchObject([
    { action: "updated", actorName: "Tapan Sen", at: "2026-04-03T06:30:00.000Z" },
    { action: "created", actorName: "Meera Rao", source: "import" },
  ]);
  expect((await listImports(admin, {})).rows).toMatchObject([
    { fileName: "monday.csv", counts: { read: 3, created: 2, rejected: 1 } },
  ]);
  expect(await listSources(admin, {})).toMatchObject([
    { name: "monday", columns: expect.arrayContaining([expect.objectContaining({ field: "callNumber" })]) },
  ]);
}

async function expectMasters(admin) {
  const names = async (kind) => (await listMasters(admin, { kind })).map(({ name }) => name);
  expect(await listMasters(admin, { kind: "brand" })).toMatchObject([
    { name: "Voltas Beko", formerNames: ["Voltas"] },
  ]);
  expect(await listMasters(admin, { kind: "engineer" })).toMatchObject([
    { name: "Imran Ali", city: "Kolkata" },
  ]);
  expect(await names("product")).toEqual(["Split AC"]);
  expect(await names("warranty")).toEqual(["AMC", "Extended Warranty", "In Warranty", "Out of Warranty"]);
  expect(await names("serviceType")).toEqual(["Breakdown", "Demo", "Installation", "Service"]);
  expect(await names("jobStatus")).toEqual([
    "Cancelled",
    "Closed",
    "Engineer Assigned",
    "Open",
    "Part Pending",
  ]);
  expect((await listUsers(admin, {})).map(({ name }) => name).sort()).toEqual(["Meera Rao", "Tapan Sen"]);
}

async function expectCash(admin) {
  expect((await listDueCalls(admin, { engineerId: 1 })).calls).toMatchObject([
    { id: 3, outstanding: "500.50" },
  ]);
  expect((await listHandIns(admin, { engineerId: 1 })).rows).toMatchObject([
    { amount: "2000.00", method: "cash", day: "2026-04-03" },
    { amount: "-200.00", method: "upi" },
    { amount: "200.00", method: "upi" },
  ]);
}

async function expectCustomers(admin) {
  const customers = (await listCustomers(admin, {})).customers.map(({ name }) => name);
  expect(customers.sort()).toEqual(["Asha Banerjee", "Joseph Mathew", "Nita Shah", "Ravi Menon", "আশা দাস"]);
  expect((await listRequests(admin, {})).requests).toMatchObject([
    { name: "Nita Shah", mobile: "9000000004", address: "4 Park Street", status: "Pending" },
  ]);
  expect(await consentOf("9000000002")).toMatchObject({ state: "optedOut" });
  expect(await getBusiness(GUEST, {})).toEqual({ name: "Example Cooling", phone: "9100000000" });
  const banners = await listActiveBanners(GUEST, {});
  expect(banners).toMatchObject([{ name: "Summer" }]);
  expect(await bytesOf(await findBannerImage(GUEST, { id: banners[0].imageId }))).toEqual(PHOTO);
  const token = "c1-mniixow0-749db8aa01a75453b095000161f8c85b";
  expect(await trackProgress(GUEST, { token })).toMatchObject({ stage: "assigned", callNumber: "V-1" });
}

async function expectMessages(admin, engineer) {
  expect(await viewBroadcast(admin, { id: 1 })).toMatchObject({
    templateName: "service_due",
    state: "finished",
    counts: { read: 1, skipped: 1 },
  });
  expect(await pushPublicKey(engineer, {})).toBe(
    "BLEhrWj-3T0_USmZpq7BfEWAYfcT1LsOxA_VTG3CIb5xscNOpPFGu1p0tW4M6VkY-X4a7zc1O1iYtSfrgvOZWhw",
  );
  expect(await viewJobNotice(admin, { id: 1 })).toMatchObject({
    engineer: { name: "Imran Ali", devices: 1 },
    notifiedAt: "2026-04-03T06:30:00.000Z",
  });
}

test("the first release's backup restores, reads whole, and takes new work", async () => {
  const { summary, skippedTables } = await restoreBackup(SYSTEM, { file: FIRST_RELEASE_BACKUP });
  expect(Object.values(summary.rows)).not.toContain(0);
  expect(skippedTables).toEqual([]);

  // Each stored call waits to be judged for the Repeat Repair filter.
  expect(await (await testDb()).$count(repeatMarks)).toBe(3);

  const admin = await enter("admin", "owner@example.com");
  const engineer = await enter("engineer", "9100000201");
  expect(await enter("teamLeader", "9100000101")).toMatchObject({ name: "Tapan Sen" });
  await expectCalls(admin);
  await expectMasters(admin);
  await expectCash(admin);
  await expectCustomers(admin);
  await expectMessages(admin, engineer);

  const callNumber = await nextCallNumber(admin, {});
  const added = await createCall(admin, { values: await callValues({ callNumber }) });
  expect(added).toMatchObject({ id: 4, callNumber: "CB-00002" });
  await restoreCall(admin, { id: 2 });
  expect((await listCalls(admin, {})).total).toBe(4);
  expect((await viewCall(admin, { id: 2 })).history[0]).toMatchObject({ action: "restored" });
});
