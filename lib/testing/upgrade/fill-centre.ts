import { createECDH } from "node:crypto";
import { connection } from "@/db/client";
import { customerArrivals } from "@/db/schema/customers";
import { pushKeys } from "@/db/schema/notifications";
import { signatures } from "@/db/schema/phones";
import { trackingKeys } from "@/db/schema/public-pages";
import { createBanner } from "@/lib/care/banners/banners";
import { bookService } from "@/lib/care/booking/booking";
import { createFirstAdmin, setupKey } from "@/lib/directory/accounts/first-admin";
import { createUser } from "@/lib/directory/accounts/save-user";
import { endSession } from "@/lib/directory/accounts/sessions";
import { signIn } from "@/lib/directory/accounts/sign-in";
import { saveBusiness } from "@/lib/directory/business/business";
import { optOutByReply, recordConsent } from "@/lib/directory/customers/consent";
import { createEngineer } from "@/lib/directory/masters/engineers";
import { listMasters } from "@/lib/directory/masters/list-masters";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { savePhoneSettings } from "@/lib/field/app-settings/phone-settings";
import { deliverEvents } from "@/lib/field/engineer-jobs/deliver-events";
import { addFinishingRule } from "@/lib/field/finishing/save-rule";
import { startBroadcast } from "@/lib/messaging/broadcasts/start";
import { setTemplateKind } from "@/lib/messaging/broadcasts/templates";
import { drainOutbox } from "@/lib/messaging/delivery/drain";
import { registerDevice } from "@/lib/messaging/notifications/devices";
import { receiveWebhook } from "@/lib/messaging/whatsapp-webhook/webhook";
import { writeOffClaims } from "@/lib/money/claims/write-off";
import { payCommissions } from "@/lib/money/commissions/pay";
import { checkPayments } from "@/lib/money/payments/check-payments";
import { recordPayment } from "@/lib/money/payments/record-payment";
import { applyRates } from "@/lib/money/rates/apply-rates";
import { addRate } from "@/lib/money/rates/save-rate";
import { listDueCalls, listHandIns } from "@/lib/money/settlements/engineer-cash";
import { recordHandIns, reverseHandIn } from "@/lib/money/settlements/hand-in";
import { GUEST, SYSTEM } from "@/lib/platform/access/actor";
import { deleteCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { nextCallNumber } from "@/lib/service/calls/next-call-number";
import { keepPastedList } from "@/lib/service/calls/pasted-list";
import { refreshRepeats } from "@/lib/service/calls/repeat-marks";
import { updateCall } from "@/lib/service/calls/update-call";
import { markLeave } from "@/lib/service/coverage/leave";
import { saveCoverage } from "@/lib/service/coverage/save-coverage";
import { rememberColumns } from "@/lib/service/list-views/remember-columns";
import { addView } from "@/lib/service/list-views/views";
import { uploadFile } from "@/lib/service/media/uploads";
import { addNote } from "@/lib/service/notes/add-note";
import { deleteRequest } from "@/lib/service/requests/decide-request";
import { listRequests } from "@/lib/service/requests/list-requests";
import { confirmPlan } from "@/lib/service/visits/move-visits";
import { importPayout } from "@/lib/testing/import-payout";
import { importFile } from "@/lib/transfer/imports/import-file";
import { prepareRows } from "@/lib/transfer/imports/reader/pieces";
import { proposePlan } from "@/lib/transfer/imports/reader/plan";
import { readTables } from "@/lib/transfer/imports/reader/tables";
import { correctSource } from "@/lib/transfer/imports/sources/manage";
import { stagePiece, startImport } from "@/lib/transfer/imports/staging";
import { startWhatsAppService } from "../whatsapp-service";
import { AWKWARD_TEXT, PHOTO, PASSWORD as password } from "./centre";
import { fillBills } from "./fill-bills";
import { fillContracts } from "./fill-contracts";
import { fillStore } from "./fill-store";
import { fillTracking } from "./fill-tracking";
import { fillUpdates } from "./fill-updates";

const DUMP = {
  name: "monday.csv",
  bytes: Buffer.from(`Call No,Call Date,Brand,Customer,Mobile,Product,Warranty,Call Type,Status
V-1,01/04/2026,Voltas,Asha Banerjee,9000000001,Split AC,In Warranty,Installation,Open
V-2,01/04/2026,Voltas,Ravi Menon,9000000002,Split AC,AMC,Service,Part Pending
V-3,01/04/2026,Voltas,No Mobile,12,Split AC,AMC,Service,Open`),
};

const enter = (role, login, typed = password) =>
  signIn(GUEST, { role, login, password: typed, address: "192.0.2.1" });

const upload = (actor, purpose, name) =>
  uploadFile(actor, { purpose, name, content: new Blob([PHOTO]).stream() });

/** Keys that say what they are, in place of the random ones. Returns the public push key. */
async function addKeys(db) {
  const privateKey = "NotASecret_NotASecret_NotASecret_NotASecre0";
  const pair = createECDH("prime256v1");
  pair.setPrivateKey(privateKey, "base64url");
  const publicKey = pair.getPublicKey("base64url");
  await db.insert(pushKeys).values({ publicKey, privateKey });
  await db.insert(trackingKeys).values({ key: "not a secret" });
  return publicKey;
}

async function addBroadcast(admin) {
  const service = await startWhatsAppService();
  Object.assign(process.env, service.settings, { WHATSAPP_PROVIDER: "meta" });
  await recordConsent(admin, { phone: "9000000001", state: "agreed" });
  await recordConsent(admin, { phone: "9000000002", state: "optedOut" });
  await recordConsent(admin, { phone: "9000000006", state: "noOffers" });
  const numbers = "9000000001,9000000002";
  await startBroadcast(admin, { templateId: "1", numbers, confirmedCount: 1 });
  await drainOutbox(SYSTEM, {});
  const { body, headers } = service.webhook({ statuses: [{ id: service.received[0].id, status: "read" }] });
  await receiveWebhook(GUEST, { body: Buffer.from(body), signature: headers["x-hub-signature-256"] });
  process.env.WHATSAPP_PROVIDER = "gateway";
  await setTemplateKind(admin, { templateId: "1", marketing: false });
  await service.close();
}

async function addFinishedCall(admin, engineerId) {
  const idOf = async (kind, name) =>
    (await listMasters(admin, { kind })).find((each) => each.name === name).id;
  const { id } = await createCall(admin, {
    media: { add: [(await upload(admin, "call", "outdoor unit.jpg")).id] },
    values: {
      callNumber: await nextCallNumber(admin, {}),
      callDate: "2026-04-02",
      visitDate: "2026-04-03",
      purchaseDate: "2024-02-29",
      followUpDate: "2026-10-01",
      customerName: "আশা দাস",
      address: "12, Lake Road",
      route: "South",
      contactNumber: "9000000003",
      whatsappNumber: "9000000013",
      brandId: await idOf("brand", "Voltas"),
      productId: await idOf("product", "Split AC"),
      warrantyId: await idOf("warranty", "Out of Warranty"),
      serviceTypeId: await idOf("serviceType", "Breakdown"),
      jobStatusId: await idOf("jobStatus", "Engineer Assigned"),
      engineerId,
      remarks: AWKWARD_TEXT,
      modelNumber: "185V",
      indoorSerial: "004512345678901234567",
      outdoorSerial: "OD-77",
    },
  });
  const changes = {
    jobStatusId: await idOf("jobStatus", "Closed"),
    gdDate: "2026-04-03",
    parts: "Capacitor",
    workDone: "Replaced the capacitor",
    collected: "2500.50",
    commissionOw: "500",
    serviceCharge: "450",
    nps: "25",
    incentive: "50",
    advance: "10",
    approval: "100",
    commissionIw: "120",
    partAmount: "300",
    commissionDate: "2026-04-03",
  };
  await updateCall(admin, { id, changes });
}

async function addHandIns(admin, engineerId) {
  async function handIn(amount, method) {
    const [{ id: callId, stamp }] = (await listDueCalls(admin, { engineerId })).calls;
    await recordHandIns(admin, { engineerId, lines: [{ callId, stamp, amount, method }] });
  }
  await handIn("200", "upi");
  await reverseHandIn(admin, { id: (await listHandIns(admin, { engineerId })).rows[0].id });
  await handIn("2000", "cash");
  const [{ id: callId }] = (await listDueCalls(admin, { engineerId })).calls;
  const paid = await recordPayment(admin, {
    callId,
    engineerId,
    amount: "300",
    method: "upi",
    reference: "0042",
  });
  await checkPayments(admin, { verdict: "confirmed", payments: [{ id: paid.id }] });
}

/** A raise is paid by a payout, and then taken back, which leaves the engineer overpaid. */
async function addCommissionPayout(admin, engineerId) {
  await updateCall(admin, { id: 3, changes: { commissionOw: "550" } });
  const engineers = [{ engineerId, amount: "50" }];
  await payCommissions(admin, { from: "2026-04-01", to: "2026-04-30", engineers, method: "upi" });
  await updateCall(admin, { id: 3, changes: { commissionOw: "500" } });
}

/** The brand pays part of a claim, and the rest is written off before a charge is added. */
async function addBrandPayout(admin) {
  const bytes = Buffer.from("Call No,Net Paid,TDS\nV-1,348,6\nX-1,116,2");
  const changes = { serviceCharge: "350", gdDate: "2026-04-02" };
  await updateCall(admin, { id: 1, changes });
  await importPayout(admin, { name: "april.csv", bytes }, { terms: { gstIncluded: true, gstRate: 18 } });
  await writeOffClaims(admin, { callIds: [1], reason: "Closed late" });
  await updateCall(admin, { id: 1, changes: { incentive: "25" } });
}

/** The finished call comes back as a booking, whose request is then deleted. */
async function addRepeat(admin) {
  const customer = { name: "আশা দাস", mobile: "9000000003", address: "12, Lake Road", serviceTypeId: 1 };
  await bookService(GUEST, { ...customer, formKey: crypto.randomUUID(), clientAddress: "192.0.2.1" });
  const [request] = (await listRequests(admin, {})).requests;
  const masters = { brandId: 1, productId: 1, warrantyId: 2, serviceTypeId: 1, jobStatusId: 1 };
  const values = {
    callNumber: "V-9",
    callDate: "2026-04-03",
    customerName: customer.name,
    contactNumber: customer.mobile,
  };
  await createCall(admin, { requestId: request.id, values: { ...values, ...masters } });
  await deleteRequest(admin, request);
  await refreshRepeats(SYSTEM, {});
}

/** Works a short day of invented calls in a new database, which leaves rows in every table. */
export async function fillCentre() {
  const { db } = await connection();
  const publicKey = await addKeys(db);
  await createFirstAdmin(GUEST, { key: setupKey(), name: "Meera Rao", login: "owner@example.com", password });
  const admin = await enter("admin", "owner@example.com");
  await createUser.once(
    admin,
    { role: "teamLeader", name: "Tapan Sen", phone: "9100000101", password, duties: ["cash"] },
    "k-1",
  );
  await createEngineer(admin, { name: "Imran Ali", phone: "9100000201", city: "Kolkata", password });
  const engineer = await enter("engineer", "9100000201");
  await saveBusiness(admin, { name: "Example Cooling", phone: "9100000000" });
  await createBanner(admin, { name: "Summer", imageId: (await upload(admin, "banner", "summer.jpg")).id });

  await importFile(admin, DUMP);
  await correctSource(admin, {
    id: 1,
    value: { kind: "warranty", written: "OG", target: "Out of Warranty" },
  });
  await addBroadcast(admin);
  // After the outbox has been drained, so that nothing is pushed.
  process.env.PUSH_HOSTS = "push.invalid";
  const keys = { p256dh: publicKey, auth: "NotASecret_NotASecret0" };
  await registerDevice(engineer, { endpoint: "https://push.invalid/device", keys });
  await addFinishedCall(admin, engineer.id);
  await optOutByReply(db, "9000000013", new Date());
  await addHandIns(admin, engineer.id);
  await addCommissionPayout(admin, engineer.id);
  await addRepeat(admin);
  await saveCoverage(admin, {
    ...{ engineerId: engineer.id, pincodes: ["700016"], routes: ["South"], productIds: [1], brandIds: [1] },
    ...{ dailyCapacity: 8, weeklyOff: [7] },
  });
  await markLeave(admin, { engineerId: engineer.id, from: "2026-04-14", to: "2026-04-15" });
  await addNote(admin, { callId: 3, body: AWKWARD_TEXT, to: { role: "teamLeader", id: 1 } });
  await addRate(admin, { from: "2026-04-01", brandId: 1, serviceCharge: "450", commissionPercent: "20" });
  await applyRates(admin, { from: "2026-04-01", to: "2026-04-30" });
  await addBrandPayout(admin);
  await fillStore(admin);
  await fillUpdates(db);
  await fillBills(admin);
  await addFinishingRule(admin, { brandId: 1, serial: true, signature: true });
  await savePhoneSettings(admin, { showsCommission: true });
  const signed = { strokes: "M40 200L120 60L200 220", signedAt: new Date("2026-04-03T10:30:00Z") };
  await db.insert(signatures).values({ callId: 3, ...signed, engineerName: "Imran Ali" });
  await keepPastedList(admin, { lines: ["V-1", "9000000003"] });
  await rememberColumns(admin, { columns: ["mobile", "status", "due"] });
  await addView(admin, { name: "Voltas today", query: "brandId=1&visitFrom=Today&visitTo=Today&sort=due" });
  await updateCall(await enter("teamLeader", "9100000101"), { id: 1, changes: { engineerId: engineer.id } });
  const visit = { callId: 1, engineerId: engineer.id, day: "2026-04-06", slot: "09:00-11:00", anyway: true };
  await confirmPlan(admin, { visits: [{ ...visit, replace: true }] });
  const late = { key: "late", engineerId: engineer.id, callId: 1, label: "V-1", visitId: null };
  const deed = { kind: "report", changes: { remarks: AWKWARD_TEXT }, loaded: {} };
  const time = { clock: Date.now(), skew: 0, seen: 0 };
  await deliverEvents(engineer, { sentAt: time.clock, events: [{ ...late, time, deed }] });
  await fillTracking(admin);
  await deleteCall(admin, { id: 2 });

  await updateMaster(admin, { kind: "brand", id: 1, name: "Voltas Beko" });
  await bookService(GUEST, {
    name: "Nita Shah",
    mobile: "9000000004",
    address: "4 Park Street",
    serviceTypeId: 1,
    formKey: crypto.randomUUID(),
    clientAddress: "192.0.2.1",
  });
  await fillContracts(admin);
  await endSession(SYSTEM, { sessionId: "00000000-0000-4000-8000-000000000001" });

  // Work that was under way: an import not yet saved, and a customer waiting behind it.
  const tables = await readTables(DUMP);
  const { plan, rowCount, pieces } = prepareRows(tables, proposePlan(tables));
  const { id } = await startImport(admin, { fileName: "tuesday.csv", plan, rowCount });
  await stagePiece(admin, { id, number: 0, rows: pieces[0] });
  await db.insert(customerArrivals).values({ mobile: "9000000005", name: "Joseph Mathew" });
}
