import { buffer } from "node:stream/consumers";
import { beforeEach, expect, test } from "vitest";
import { read, utils } from "xlsx";
import { commissionPayouts } from "@/db/schema/commissions";
import { today } from "@/lib/platform/settings/today";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { getCall } from "@/lib/service/calls/get-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { APRIL, aPayOffice, MARCH } from "@/lib/testing/commissions";
import { testDb, withDatabase } from "@/lib/testing/database";
import { masterId, refusalOf } from "@/lib/testing/records";
import { listCommissionLines } from "./call-lines";
import { payCommissions } from "./pay";
import { payslipWorkbook } from "./payslip-workbook";
import { listPayslips } from "./payslips";
import { reversePayout } from "./reverse";

withDatabase();
let admin, ravi, imran, add, edit, due, pay, totals, carried;
beforeEach(async () => {
  ({ admin, ravi, imran, add, edit, due, pay, totals, carried } = await aPayOffice());
});

const inApril = { gdDate: "2026-04-05" };

test("one confirmation pays everyone, once, and only what was shown", async () => {
  const first = await add({ commissionOw: "100.10", advance: "30" });
  await add({ commissionIw: "50", engineerId: imran });
  await add({ commissionIw: "70", engineerId: null });
  await add({});
  const asked = { ...MARCH, method: "upi", reference: "UTR 1", day: "2026-04-01" };
  const stale = await due();
  await edit(first, { commissionOw: "110.10", advance: "40" });
  expect((await refusalOf(payCommissions(admin, { ...asked, engineers: stale }))).message).toBe(
    "Ravi is now due ₹70.10 on 1 call, so nothing was paid.",
  );
  const input = { ...asked, engineers: await due() };
  expect((await refusalOf(payCommissions(admin, { ...input, day: "2199-01-01" }))).message).toContain(
    "future",
  );
  expect(await totals()).toMatchObject({ paid: "0.00" });

  const tries = await Promise.allSettled(
    ["a", "a", "b"].map((key) => payCommissions.once(admin, input, key)),
  );
  const made = tries.filter(({ value }) => value?.repeated === false);
  expect(made).toHaveLength(1);
  expect(made[0].value.data).toMatchObject([
    { engineerName: "Imran", amount: "50.00", method: "upi", reference: "UTR 1", paidByName: admin.name },
    { engineerName: "Ravi", commission: "110.10", advances: "40.00", amount: "70.10", day: "2026-04-01" },
  ]);
  expect(await totals()).toMatchObject({ paid: "160.10", unpaid: "70.00", emptyCalls: 1 });
  expect((await getCall(admin, { id: first })).commissionDate).toBe("2026-04-01");
  expect(await due()).toEqual([]);
});

test("ticked calls are paid alone, and a raise is paid without deducting the advance again", async () => {
  const ticked = await add({ commissionOw: "200", advance: "50" });
  await add({ commissionOw: "300" });
  expect(await pay(MARCH, { callIds: [ticked] })).toMatchObject([{ calls: 1, amount: "150.00" }]);
  await edit(ticked, { commissionOw: "250" });
  expect(await due()).toMatchObject([{ calls: 2, commission: "350.00", advances: "0.00", amount: "350.00" }]);
});

test("zero is neither unpaid nor paid", async () => {
  await add({ commissionOw: "0" });
  expect(await totals(ravi)).toMatchObject({ unpaidCalls: 0, paidCalls: 0, emptyCalls: 0 });
  expect(await due()).toEqual([]);
});

test("reassigning a paid call leaves the first engineer overpaid and the new one unpaid", async () => {
  const id = await add({ commissionOw: "200", advance: "50" });
  await pay();
  expect((await edit(id, { engineerId: imran })).commissionDate).toBeNull();
  expect(await carried()).toEqual(["Ravi reassigned 200.00"]);
  expect(await totals(imran)).toMatchObject({ paid: "0.00", unpaid: "200.00" });
  expect((await listCalls(admin, { filter: { commissionUnpaid: true } })).total).toBe(1);

  expect((await edit(id, { engineerId: ravi })).commissionDate).toBe("2026-05-02");
  expect([await carried(), await due()]).toEqual([[], []]);

  await edit(id, { engineerId: imran });
  expect(await pay()).toMatchObject([{ engineerName: "Imran", advances: "0.00", amount: "200.00" }]);
  await add({ commissionOw: "500", ...inApril });
  expect(await pay(APRIL)).toMatchObject([{ broughtForward: "200.00", amount: "300.00" }]);
  expect(await carried()).toEqual([]);
  expect(await listCommissionLines(admin, { id })).toMatchObject([
    { engineerName: "Ravi", commission: "200.00", advance: "50.00" },
    { engineerName: "Imran", commission: "200.00", advance: "0.00" },
    { engineerName: "Ravi", commission: "-200.00", carried: true },
  ]);
});

test("deductions that a payout cannot bear wait for the next", async () => {
  await add({ commissionOw: "100", advance: "250" });
  expect(await pay()).toMatchObject([{ amount: "0.00", carriedOn: "150.00" }]);
  expect(await carried()).toEqual(["Ravi shortfall 150.00"]);
  await add({ commissionOw: "400", ...inApril });
  expect(await pay(APRIL)).toMatchObject([{ broughtForward: "150.00", amount: "250.00", carriedOn: "0.00" }]);
  expect(await carried()).toEqual([]);
});

test("one payout is reversed alone, even after a later one has recovered from it", async () => {
  const id = await add({ commissionOw: "200", advance: "20" });
  const [first] = await pay();
  await edit(id, { commissionOw: "150" });
  expect(await carried()).toEqual(["Ravi commission 50.00"]);
  await add({ commissionOw: "500", ...inApril });
  await pay(APRIL);

  expect((await reversePayout(admin, first)).reversal).toEqual({ day: today(), byName: admin.name });
  expect((await refusalOf(reversePayout(admin, first))).message).toContain("already been reversed");
  expect(await totals(ravi, APRIL)).toMatchObject({ paid: "500.00", unpaidCalls: 0 });
  // He has earned 650 less an advance of 20, and kept only the 450 of April.
  expect(await due()).toMatchObject([{ advances: "20.00", amount: "180.00" }]);
  const rows = await (await testDb()).select().from(commissionPayouts).orderBy(commissionPayouts.id);
  expect(rows.map(({ amount }) => amount)).toEqual(["180.00", "450.00", "-180.00"]);
});

test("a paid call keeps its payment in another month or cancelled, loses it in the bin, and cannot be erased", async () => {
  const id = await add({ commissionOw: "200" });
  await pay();
  await edit(id, { ...inApril, jobStatusId: await masterId("jobStatus", "Cancelled") });
  expect([(await totals(ravi, APRIL)).paid, await due(APRIL), await carried()]).toEqual(["200.00", [], []]);
  expect((await refusalOf(edit(id, { commissionDate: null }))).fields.commissionDate).toContain(
    "Reverse that payout",
  );
  await edit(id, { advance: "30" });
  expect(await carried()).toEqual(["Ravi advance 30.00"]);

  await deleteCall(admin, { id });
  expect(await carried()).toEqual(["Ravi inBin 200.00"]);
  expect((await refusalOf(eraseCall(admin, { id }))).message).toContain("commission payout");
  await restoreCall(admin, { id });
  expect(await carried()).toEqual(["Ravi advance 30.00"]);
});

test.each([true, false])(
  "merging the two engineers of a reassigned call squares it (%s)",
  async (intoFirst) => {
    const id = await add({ commissionOw: "200" });
    await pay();
    await edit(id, { engineerId: imran });
    const [gone, intoId] = intoFirst ? [imran, ravi] : [ravi, imran];
    await mergeMaster(admin, { kind: "engineer", id: gone, intoId });
    expect([await carried(), await due(), (await totals(intoId)).paid]).toEqual([[], [], "200.00"]);
    expect((await listPayslips(admin, MARCH)).slips).toMatchObject([
      { engineerId: intoId, payouts: [{ engineerName: "Ravi" }] },
    ]);
  },
);

test("a payslip shows what was paid and what is due, and the cash that he holds without deducting it", async () => {
  await add({ commissionOw: "200", advance: "50", collected: "900" });
  await add({ commissionOw: "40", commissionDate: "2026-03-03" });
  await pay();
  await add({ commissionIw: "75" });
  const payslips = await listPayslips(admin, MARCH);
  expect(payslips.slips).toMatchObject([
    { payouts: [{ amount: "150.00" }], due: { amount: "75.00" }, paidByDate: "40.00", holds: "900.00" },
  ]);
  const lines = utils.sheet_to_json(read(await buffer(payslipWorkbook(payslips))).Sheets.Payslips);
  expect(lines.map((line) => line.State)).toEqual(["Paid by Commission Date", "Paid", "To pay", undefined]);
  expect(lines.at(-1)).toMatchObject({
    Commission: 315,
    "Less advances": 50,
    Net: 265,
    "Cash he still holds": 900,
  });
});
