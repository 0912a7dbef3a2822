import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { saveBilling } from "@/lib/money/billing/save-billing";
import { aBillingDesk, aLine } from "@/lib/testing/billing";
import { onDay } from "@/lib/testing/clock";
import { testDb, withDatabase } from "@/lib/testing/database";
import { refusalOf } from "@/lib/testing/records";
import { cancelInvoice } from "./cancel-invoice";
import { creditInvoice } from "./credit-invoice";

withDatabase();

test("bills issued at once, among refusals and saves that die after taking a number, leave no gap or repeat", async () => {
  const d = await aBillingDesk();
  const db = await testDb();
  const calls = [];
  for (let count = 0; count < 8; count++) calls.push(await d.call());
  // The history is written after the invoice, so these saves fail with their numbers already taken.
  await db.execute(
    sql.raw(`alter table call_history add constraint dies check (call_id <> ${calls[3].id}) not valid`),
  );
  const tries = [...calls, ...calls, ...calls].map((call, turn) =>
    d.bill(call, 100, turn % 5 === 4 ? { shown: 1 } : {}),
  );
  const issued = (await Promise.allSettled(tries)).flatMap(({ value }) => value ?? []);
  await db.execute(sql`alter table call_history drop constraint dies`);
  const serials = issued.map(({ number }) => Number(number.split("/").at(-1))).sort((a, b) => a - b);
  expect(serials).toEqual(Array.from({ length: 18 }, (_, index) => index + 1));
});

test("a series starts where it is told, keeps a cancelled number, and restarts at 1 in April", async () => {
  onDay("2026-03-31");
  const d = await aBillingDesk({ series: { invoice: { start: 347 } } });
  const call = await d.call();
  const first = await d.bill(call);
  await cancelInvoice(d.admin, { id: first.id, reason: "Wrong name" });
  const second = await d.bill(call);
  onDay("2026-04-01");
  const note = await creditInvoice(d.admin, { id: second.id, reason: "Not done" });
  await saveBilling(d.admin, { terms: "30 days" });
  expect([first, second, note, await d.bill(call)].map(({ number }) => number)).toEqual([
    "INV/25-26/0347",
    "INV/25-26/0348",
    "CN/26-27/0001",
    "INV/26-27/0001",
  ]);
});

test("a series in use cannot be made to jump, and a new pattern is a new series", async () => {
  onDay("2026-05-01");
  const d = await aBillingDesk();
  const call = await d.call();
  const next = async (invoice) => {
    await saveBilling(d.admin, { series: { invoice } });
    return (await d.bill(call)).number;
  };
  await d.bill(call);
  expect((await refusalOf(next({ start: 50 }))).message).toContain("must go on from 2");
  expect((await refusalOf(next({ pattern: "CN/{FY}/#" }))).message).toBe(
    "Credit notes need a series of their own",
  );
  expect(await next({ pattern: "inv/{fy}/##" })).toBe("INV/26-27/02");
  expect(await next({ pattern: "S-#", start: 50 })).toBe("S-50");
  expect(await next({ pattern: "INV/{FY}/####" })).toBe("INV/26-27/0003");
});

test("of two people who bill one call from the same screen, one is told of the other's", async () => {
  const d = await aBillingDesk();
  const call = await d.call();
  const both = await Promise.allSettled([1, 2].map(() => d.bill(call, 100, { seenInvoices: 0 })));
  expect(both.map(({ reason }) => reason?.message).sort()).toEqual([
    expect.stringContaining("for ₹118.00 on this call"),
    undefined,
  ]);
  expect((await d.bill(call, 100, { seenInvoices: 1, lines: [aLine(50)] })).number).toMatch(/0002$/);
});
