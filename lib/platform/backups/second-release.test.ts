import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { getContract } from "@/lib/care/contracts/list-contracts";
import { viewCustomerWord } from "@/lib/care/tracking/customer-word";
import { signIn } from "@/lib/directory/accounts/sign-in";
import { listFinishingRules } from "@/lib/field/finishing/list-rules";
import { listCallUpdates } from "@/lib/messaging/updates/list-updates";
import { listCommissionLines } from "@/lib/money/commissions/call-lines";
import { listCallBills } from "@/lib/money/invoices/call-bills";
import { listUnpaidInvoices } from "@/lib/money/invoices/dues";
import { listPayments } from "@/lib/money/payments/list-payments";
import { listRates } from "@/lib/money/rates/list-rates";
import { GUEST, SYSTEM } from "@/lib/platform/access/actor";
import { findFile } from "@/lib/service/calls/find-file";
import { getSignedCall } from "@/lib/service/calls/get-call";
import { listCoverage } from "@/lib/service/coverage/list-coverage";
import { myViews } from "@/lib/service/list-views/views";
import { listNotes } from "@/lib/service/notes/list-notes";
import { listVisits } from "@/lib/service/visits/list-visits";
import { listDefectives } from "@/lib/stock/defectives/list-defectives";
import { listBalances } from "@/lib/stock/ledger/balances";
import { listCallParts } from "@/lib/stock/store/call-parts";
import { allRows, withDataFolder } from "@/lib/testing/backups";
import { withDatabase } from "@/lib/testing/database";
import { AWKWARD_TEXT, PASSWORD, PHOTO, SECOND_RELEASE_BACKUP } from "@/lib/testing/upgrade/centre";
import { restoreBackup } from "./restore";

// The file stands for what owners already have. If this fails, mend the code or the migration, never the file.

withDatabase();
withDataFolder();

const FINISHED = { callId: 3 };

async function expectService(admin) {
  const { call, signature } = await getSignedCall(admin, { id: 3 });
  expect(call).toMatchObject({
    customerName: "আশা দাস",
    remarks: AWKWARD_TEXT,
    workDone: "Replaced the capacitor",
  });
  expect(await buffer(await (await findFile(admin, { id: call.media[0].id })).read())).toEqual(PHOTO);
  expect(signature).toMatchObject({ strokes: "M40 200L120 60L200 220" });
  expect(await listNotes(admin, FINISHED)).toMatchObject([{ body: AWKWARD_TEXT, toName: "Tapan Sen" }]);
  expect(await listVisits(admin, { callId: 1 })).toMatchObject([
    { engineerName: "Imran Ali", day: "2026-04-06", slot: "09:00-11:00", state: "planned" },
  ]);
  expect((await listCoverage(admin, {})).crew).toMatchObject([
    { coverage: { pincodes: ["700016"], weeklyOff: [7] } },
  ]);
  expect(await listFinishingRules(admin, {})).toMatchObject([
    { serial: true, signature: true, photo: false },
  ]);
  expect((await myViews(admin, {})).views).toMatchObject([{ name: "Voltas today" }]);
}

async function expectMoney(admin) {
  expect((await listPayments(admin, FINISHED)).payments).toMatchObject([
    { method: "cash", amount: "2500.50", held: "500.50" },
    { method: "upi", amount: "300.00", reference: "0042", state: "confirmed" },
  ]);
  expect(await listCommissionLines(admin, { id: 3 })).toMatchObject([
    { commission: "620.00" },
    { commission: "50.00", payout: { method: "upi" } },
  ]);
  expect((await listRates(admin, {})).rates).toMatchObject([
    { serviceCharge: "450.00", commissionPercent: "20.00" },
  ]);
  expect(await listCallBills(admin, FINISHED)).toMatchObject({
    estimates: [{ total: "74.00", visitingCharge: "300.00" }],
    invoices: [
      {
        number: "INV/26-27/0001",
        path: "/bill/7e1c9845371cc7580b629f2471e4eda8",
        total: "74.00",
        credited: "12.00",
      },
      { total: "12.00", state: "creditNote" },
    ],
  });
  // A payout file paid ₹354 of it, and a typed receipt ₹50.
  expect((await listUnpaidInvoices(admin, {})).rows).toMatchObject([
    { number: "BR/26-27/0001", total: "443.00", paid: "404.00", balance: "39.00" },
  ]);
}

async function expectStockAndCare(admin) {
  expect(await listBalances(admin, {})).toMatchObject([
    { partId: 1, engineerId: null, quantity: 2, brandOwned: 2 },
    { partId: 1, engineerId: 1, quantity: -1 },
    { partId: 2, quantity: 0.5 },
  ]);
  expect((await listCallParts(admin, FINISHED)).lines).toMatchObject([
    { part: { code: "007-A" }, state: "fitted" },
  ]);
  expect(await listDefectives(admin, { state: "sent" })).toMatchObject([
    { challanId: 1, dueOn: "2026-04-24" },
  ]);
  expect(await getContract(admin, { id: 1 })).toMatchObject({
    number: "AMC-00001",
    price: "2400.00",
    services: [{ dueOn: "2099-07-02" }],
  });
  expect((await viewCustomerWord(admin, FINISHED)).rating).toMatchObject({
    stars: 2,
    calledBackNote: "Said sorry",
  });
  expect((await listCallUpdates(admin, { callId: 1 })).updates).toMatchObject([
    { kind: "received", outcome: "accepted" },
  ]);
}

test("the second release's backup restores every row, and reads whole", async () => {
  const { summary, skippedTables } = await restoreBackup(SYSTEM, { file: SECOND_RELEASE_BACKUP });
  expect(Object.values(summary.rows)).not.toContain(0);
  expect(skippedTables).toEqual([]);
  const counts = Object.entries(await allRows()).map(([table, rows]) => [table, rows.length]);
  expect(Object.fromEntries(counts)).toMatchObject(summary.rows);

  const login = { role: "admin", login: "owner@example.com", password: PASSWORD, address: "192.0.2.2" };
  const admin = await signIn(GUEST, login);
  await expectService(admin);
  await expectMoney(admin);
  await expectStockAndCare(admin);
});
