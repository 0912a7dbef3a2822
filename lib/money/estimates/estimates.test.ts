import { beforeEach, expect, test } from "vitest";
import { cancelInvoice } from "@/lib/money/invoices/cancel-invoice";
import { startingLines } from "@/lib/money/invoices/starting-lines";
import { GUEST } from "@/lib/platform/access/actor";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { aBillingDesk, aLine, tokenOf } from "@/lib/testing/billing";
import { withDatabase } from "@/lib/testing/database";
import { newPhone, refusalOf } from "@/lib/testing/records";
import { decideEstimate } from "./decide-estimate";
import { earlierApproved } from "./estimate";
import { answerEstimate, openEstimate } from "./estimate-page";
import { listOpenEstimates } from "./list-estimates";
import { saveEstimate } from "./save-estimate";

withDatabase();

let d;
let call;
beforeEach(async () => {
  d = await aBillingDesk();
  call = await d.call();
});

const estimate = (price, more) => saveEstimate(d.admin, { callId: call.id, lines: [aLine(price)], ...more });
const open = ({ path }) => openEstimate(GUEST, { token: tokenOf(path) });
const answer = ({ path }, state) => answerEstimate(GUEST, { token: tokenOf(path), state });
async function start() {
  const { terms, estimates, fitted } = await d.billsOf(call);
  return startingLines(terms, estimates.at(-1), fitted);
}

test("a change after approval is a new version to approve, and the approved one starts one bill", async () => {
  const first = await estimate(1000);
  await Promise.all([answer(first, "approved"), answer(first, "approved")]);
  expect((await open(first)).estimate).toMatchObject({ state: "approved", recordedByName: null });
  expect((await refusalOf(answer(first, "declined"))).message).toBe("This estimate is already approved");

  const second = await estimate(1500, { seenVersion: 1 });
  expect([second.version, second.state, (await start()).from]).toEqual([2, "waiting", "parts"]);
  expect((await refusalOf(estimate(1, { seenVersion: 1 }))).message).toContain(
    "has just made an estimate of ₹1,770.00",
  );
  expect(earlierApproved((await d.billsOf(call)).estimates).id).toBe(first.id);
  await answer(second, "approved");
  expect((await refusalOf(d.bill(call, 1000, { seenVersion: 1 }))).message).toContain(
    "Look at it before you bill",
  );
  const { lines, pricesIncludeTax } = await start();
  expect((await listOpenEstimates(d.admin, {})).total).toBe(1);
  expect((await d.bill(call, 0, { lines, pricesIncludeTax })).total).toBe(second.total);
  expect([(await start()).lines, (await listOpenEstimates(d.admin, {})).total]).toEqual([[], 0]);
});

test("an old link approves nothing, and leads on only if the mobile is the same", async () => {
  const [first, second] = [await estimate(1000), await estimate(2000)];
  expect((await refusalOf(answer(first, "approved"))).message).toBe("A newer estimate has replaced this one");
  expect(await open(first)).toMatchObject({ open: false, newerPath: second.path });
  await updateCall(d.admin, { id: call.id, changes: { contactNumber: newPhone(), whatsappNumber: null } });
  await estimate(2000);
  expect((await open(first)).newerPath).toBeNull();
});

test("a refusal leaves the visiting charge, and staff overrule only an answer that they have seen", async () => {
  const made = await estimate(1000, { visitingCharge: 350 });
  await answer(made, "declined");
  const { from, ...bill } = await start();
  const visit = await d.bill(call, 0, bill);
  expect([from, visit.total]).toEqual(["visitingCharge", "350.00"]);

  const approve = (was) => decideEstimate(d.admin, { id: made.id, state: "approved", was });
  expect((await refusalOf(approve("waiting"))).message).toBe("This estimate is already declined");
  expect((await refusalOf(approve("declined"))).message).toContain("Make a new version");
  await cancelInvoice(d.admin, { id: visit.id, reason: "Going ahead after all" });
  expect(await approve("declined")).toMatchObject({
    state: "approved",
    recordedByName: d.admin.name,
    billed: false,
  });
  expect((await start()).lines).toMatchObject([{ price: "1000.00" }]);
});

test("the estimate of a call in the bin cannot be answered, and goes when that is erased", async () => {
  const made = await estimate(1000);
  await deleteCall(d.admin, { id: call.id });
  expect((await refusalOf(answer(made, "approved"))).message).toContain("closed");
  await eraseCall(d.admin, { id: call.id });
  expect(await open(made)).toBeNull();
});
