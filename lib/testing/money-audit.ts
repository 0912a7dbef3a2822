import { expect } from "vitest";
import { calls } from "@/db/schema/calls";
import { commissionLines, commissionPayouts } from "@/db/schema/commissions";
import { paymentChecks, payments } from "@/db/schema/payments";
import { handIns } from "@/db/schema/settlements";
import { listCarried } from "@/lib/money/commissions/carried";
import { previewPayouts } from "@/lib/money/commissions/due";
import { readDayBook } from "@/lib/money/day-book/read-day-book";
import { listWaitingPayments } from "@/lib/money/payments/list-payments";
import { listHoldings, summariseCash } from "@/lib/money/settlements/summary";
import { listCalls } from "@/lib/service/calls/list-calls";
import { paise } from "./cash";
import { testDb } from "./database";

// Adds the stored rows up again in plain JavaScript, with none of the product's own sums.

export const sum = (rows, field = "amount") => rows.reduce((total, row) => total + paise(row[field]), 0);

async function readTables(...tables) {
  const db = await testDb();
  return Promise.all(tables.map((table) => db.select().from(table).orderBy(table.id)));
}

/** Where each payment's money went: the `office`, the engineer's `pocket`, or still `unseen` in the bank. */
function placed(rows, checks) {
  return rows.map((row) => {
    const rootId = row.adjustsId ?? row.id;
    const standing = sum(rows.filter((other) => (other.adjustsId ?? other.id) === rootId));
    const check = checks.findLast(({ paymentId }) => paymentId === rootId);
    if (row.atCounter) return { ...row, place: "office" };
    if (row.method === "cash" || check?.verdict === "refused") return { ...row, place: "pocket" };
    const isSeen = check?.verdict === "confirmed" && standing <= paise(check.amount);
    return { ...row, place: isSeen ? "office" : "unseen" };
  });
}

export async function auditCash(admin, period) {
  const [stored, rows, checks, receipts, payouts] = await readTables(
    calls,
    payments,
    paymentChecks,
    handIns,
    commissionPayouts,
  );
  const paid = placed(rows, checks);
  const at = (place, some = paid) => sum(some.filter((row) => row.place === place));
  const isLive = ({ callId }) => !stored.find(({ id }) => id === callId)?.deletedAt;
  const pocketOf = (keep) => at("pocket", paid.filter(keep)) - sum(receipts.filter(keep));
  const count = async (filter) => (await listCalls(admin, { filter })).total;
  const holders = [...new Set([...paid, ...receipts].map(({ engineerId }) => engineerId))];
  const owingOn = (call) =>
    holders.filter((who) => pocketOf((row) => row.callId === call.id && row.engineerId === who) !== 0);

  for (const call of stored) {
    const [own, back] = [paid, receipts].map((all) => all.filter(({ callId }) => callId === call.id));
    expect(paise(call.collected), `Receive from Engineer on ${call.callNumber}`).toBe(sum(own));
    const isSettled = back.some(({ method }) => method === "earlier");
    if (!isSettled && (call.actualReceive === null || call.actualAmount !== null)) {
      expect(paise(call.actualAmount), `Actual Receive on ${call.callNumber}`).toBe(
        Math.max(at("office", own) + sum(back), 0),
      );
    }
    const isNumber = call.actualKind !== "code" && /^[\d.]+$/.test(call.actualReceive ?? "");
    const differs =
      isNumber && call.collected !== null && paise(call.actualReceive) !== paise(call.collected);
    if (!isSettled)
      expect(call.mismatched, `Mismatch on ${call.callNumber}`).toBe(differs && owingOn(call).length > 0);
  }

  const holdings = await listHoldings(admin, {});
  const summary = await summariseCash(admin, period);
  const live = stored.filter(({ deletedAt }) => !deletedAt);
  const inPeriod = ({ day }) => day !== null && day >= period.from && day <= period.to;
  for (const who of holders) {
    const his = (row) => row.engineerId === who && !row.atCounter;
    const row = summary.engineers.find(({ engineerId }) => engineerId === who);
    const { holds, toConfirm } = holdings.find(({ engineerId }) => engineerId === who) ?? {};
    expect([holds, row?.outstanding].map(paise)).toEqual(
      Array(2).fill(pocketOf((each) => his(each) && isLive(each))),
    );
    expect(paise(toConfirm)).toBe(at("unseen", paid.filter(his)));
    expect(paise(row?.collected)).toBe(sum(paid.filter(his).filter(isLive).filter(inPeriod)));
    const whose = { collectedById: who, noCollector: who === null };
    const due = live.filter((call) => owingOn(call).includes(who)).length;
    expect([row?.outstandingCalls ?? 0, await count({ ...whose, outstanding: true })]).toEqual([due, due]);
    const onContracts = new Set([...paid, ...receipts].flatMap(({ contractId }) => contractId ?? []));
    expect(row?.outstandingContracts ?? 0).toBe(
      [...onContracts].filter((id) => pocketOf((each) => his(each) && each.contractId === id) !== 0).length,
    );
    expect(await count({ ...whose, collectedFrom: period.from, collectedTo: period.to })).toBe(
      row?.collectedCalls ?? 0,
    );
  }
  expect(await count({ mismatched: true })).toBe(live.filter(({ mismatched }) => mismatched).length);
  expect(sum((await listWaitingPayments(admin, {})).payments)).toBe(at("unseen"));

  const { total, inBin } = summary;
  const outside = paise(total.outstanding) + paise(inBin.outstanding) + paise(total.toConfirm);
  expect(at("office") + sum(receipts) + outside, "every rupee in one place").toBe(
    sum(stored, "collected") + sum(paid.filter(({ contractId }) => contractId)),
  );

  const isCash = (row) => inPeriod(row) && ["cash", "noted"].includes(row.method);
  const drawer =
    sum(paid.filter((row) => row.atCounter && isCash(row))) +
    sum(receipts.filter(isCash)) -
    sum(payouts.filter(isCash));
  const book = await readDayBook(admin, { ...period, everyRow: true });
  const parts = Object.values(book.drawer).map((amount) => ({ amount }));
  expect([
    paise(book.total.drawer),
    sum(parts),
    sum(book.entries, "drawer"),
    sum(book.people, "drawer"),
  ]).toEqual(Array(4).fill(drawer));
  expect(paise(book.total.collected)).toBe(sum(paid.filter(inPeriod)));
}

/** What each engineer has had, and would get now, less what he owes back, is what his calls earn. */
export async function auditCommission(admin, ever) {
  const [stored, lines, payouts] = await readTables(calls, commissionLines, commissionPayouts);
  const dues = await previewPayouts(admin, ever);
  for (const engineerId of new Set([...stored, ...lines].flatMap((row) => row.engineerId ?? []))) {
    const his = (rows) => rows.filter((row) => row.engineerId === engineerId);
    const own = his(stored).filter((call) => !call.deletedAt && call.gdDate);
    const had =
      sum(his(payouts)) +
      sum(
        his(lines).filter(({ payoutId }) => !payoutId),
        "commission",
      );
    const owesBack = sum(await listCarried(admin, { engineerId }));
    expect(had + sum(his(dues), "commission") - owesBack, `Commission of ${engineerId}`).toBe(
      sum(own, "commissionOw") + sum(own, "commissionIw"),
    );
  }
}
