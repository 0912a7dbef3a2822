import { beforeEach, expect, test } from "vitest";
import { listCommissionLines } from "@/lib/money/commissions/call-lines";
import { previewPayouts } from "@/lib/money/commissions/due";
import { payCommissions } from "@/lib/money/commissions/pay";
import { recordPayment, recordRefund } from "@/lib/money/payments/record-payment";
import { pay } from "@/lib/testing/claims";
import { withDatabase } from "@/lib/testing/database";
import { figuresOf, MARCH, ratesDesk } from "@/lib/testing/rates";

withDatabase();

let d;
beforeEach(async () => {
  d = await ratesDesk();
  await d.rate({ serviceCharge: 400, commissionPercent: 25 });
});

test("a commission follows payments and refunds until it is paid out, and then stays whoever gets the call", async () => {
  await d.rate({ engineerId: d.imran, commissionPercent: 50 });
  const call = await d.finished({ warrantyId: d.ow, collected: 500 });
  await recordPayment(d.admin, { callId: call.id, amount: 700, method: "upi" });
  await recordRefund(d.admin, { callId: call.id, amount: 200, method: "upi" });
  expect((await d.read(call)).commissionOw).toBe("250.00");

  await payCommissions(d.admin, {
    ...MARCH,
    engineers: await previewPayouts(d.admin, MARCH),
    method: "cash",
  });
  await recordPayment(d.admin, { callId: call.id, amount: 1000, method: "cash" });
  await d.edit(call, { engineerId: d.imran });
  expect((await d.apply()).counts).toMatchObject({ changed: 0, paid: 1 });
  expect((await d.read(call)).commissionOw).toBe("250.00");
});

test("a charge that the brand has paid stays, while a rejected one follows its rate", async () => {
  const [paid, rejected] = [await d.finished(), await d.finished()];
  await pay(d.admin, [`${paid.callNumber},400,Paid`, `${rejected.callNumber},0,Rejected`]);
  await d.rate({ serviceCharge: 480 });
  await d.apply();
  expect([await d.figures(paid), await d.figures(rejected)]).toEqual([
    [400, null, 100, null],
    [480, null, 120, null],
  ]);
  expect(figuresOf(await d.edit(paid, { jobStatusId: d.assigned }))).toEqual([400, null, null, null]);
});

test("a call that is finished with its Commission Date gets its rate's commission, as paid", async () => {
  const paid = { commissionDate: "2026-03-05" };
  const finish = { jobStatusId: d.closed, gdDate: "2026-03-03", ...paid };
  for (const call of [await d.finished(paid), await d.edit(await d.open(), finish)]) {
    await d.edit(call, { serviceCharge: 800 });
    expect(await d.read(call)).toMatchObject({ commissionIw: "100.00", ...paid });
    const lines = await listCommissionLines(d.admin, call);
    expect(lines.filter(({ reversed }) => !reversed)).toMatchObject([{ commission: "100.00" }]);
  }
  expect(await previewPayouts(d.admin, MARCH)).toEqual([]);
});
