import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryJson } from "@/db/connection";
import { readBooks } from "@/lib/money/accountant/books";
import { previewBrandInvoice } from "@/lib/money/brand-invoices/brand-month";
import { issueBrandInvoice } from "@/lib/money/brand-invoices/issue-brand-invoice";
import { listContractDues } from "@/lib/money/contracts/contract-dues";
import { listUnbilledJobs, listUnpaidInvoices } from "@/lib/money/invoices/dues";
import { selectInvoices } from "@/lib/money/invoices/select-invoices";
import { today } from "@/lib/platform/settings/today";
import { updateCall } from "@/lib/service/calls/update-call";
import { aBillingDesk } from "@/lib/testing/billing";
import { aBillingCentre, BRAND_MONTHS } from "@/lib/testing/billing-story";
import { aClaim } from "@/lib/testing/claims";
import { testDb, withDatabase } from "@/lib/testing/database";
import { masterId } from "@/lib/testing/records";
import { addBrandPayout } from "@/lib/transfer/payouts/add-payout";
import { addDays } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import { Random } from "@/lib/values/random";
import { NEXT_STEP, WITH_MONEY } from "./contract-standing";
import { readBilling } from "./read-billing";
import { STILL_BILLS } from "./standing";

withDatabase();

/** `DUES_RUNS=100` searches longer. */
const SEEDS = Array.from({ length: Number(process.env.DUES_RUNS ?? 1) }, (_, index) => index + 1);

const total = (rows, key) => rows.reduce((sum, row) => sum + Math.round(row[key] * 100), 0) / 100;
const idsOf = (rows, key = "id") => rows.flatMap((row) => row[key] ?? []).sort((a, b) => a - b);

/** Every call and contract with all of its bills and payments, read without the kept tables. */
async function readEverything(db) {
  const read = (query) => queryJson(db, query);
  const invoices = await selectInvoices(db, sql`true`);
  const payments = await read(
    sql`select call_id as "callId", contract_id as "contractId", amount, day from payments`,
  );
  const withRows = (key) => (account) => {
    const [bills, paidIn] = [invoices, payments].map((rows) => rows.filter((row) => row[key] === account.id));
    const signed = bills.map(({ cancelled, corrects, total }) => ({
      total: cancelled ? 0 : corrects ? -total : total,
    }));
    return { ...account, bills, paidIn, net: total(signed, "total"), paid: total(paidIn, "amount") };
  };
  const calls = await read(
    sql`select id, coalesce(gd_date, call_date) as day, closed and deleted_at is null as done from calls`,
  );
  const contracts = await read(
    sql`select id, sold_on as day, ${NEXT_STEP} as next from contracts c ${WITH_MONEY}`,
  );
  return { invoices, calls: calls.map(withRows("callId")), contracts: contracts.map(withRows("contractId")) };
}

async function auditOpenAccounts(db, admin, step) {
  const { invoices, calls, contracts } = await readEverything(db);
  const { startDay } = await readBilling(db);
  const differs = ({ day, bills, paidIn, net, paid }) =>
    bills.length > 0 ? net !== paid : paid > 0 && [{ day }, ...paidIn].some((row) => row.day >= startDay);
  const kept = await queryJson(db, sql`select * from open_accounts`);
  expect(
    ["call_id", "contract_id", "invoice_id"].map((key) => idsOf(kept, key)),
    step,
  ).toEqual([
    idsOf(calls.filter(differs)),
    idsOf(contracts.filter((contract) => contract.next || differs(contract))),
    idsOf(invoices.filter(({ brandId, corrects, balance }) => brandId && !corrects && Number(balance) !== 0)),
  ]);

  expect(idsOf((await listUnpaidInvoices(admin, {})).rows), step).toEqual(
    idsOf(invoices.filter(({ balance }) => balance > 0)),
  );
  expect(idsOf((await listUnbilledJobs(admin, {})).rows, "callId"), step).toEqual(
    idsOf(calls.filter(({ done, day, paid, net }) => done && day >= startDay && paid > net)),
  );
  expect(idsOf((await listContractDues(admin, {})).rows), step).toEqual(
    idsOf(contracts.filter(({ next }) => next)),
  );
}

async function auditLateClaims(db, step) {
  const late = await queryJson(
    db,
    sql`select id as call_id, brand_id, warranty_id from calls
    where coalesce(service_charge, 0) + coalesce(incentive, 0) + coalesce(nps, 0) + coalesce(approval, 0) <> 0
      and id not in (select call_id from invoice_calls where stands)
      and (brand_id, to_char(gd_date, 'YYYY-MM')) in (select brand_id, brand_month from invoices) order by id`,
  );
  expect(await queryJson(db, sql`select * from late_claims order by call_id`), step).toEqual(late);
}

async function auditNextInvoices(db, admin) {
  const month = BRAND_MONTHS.at(-1);
  for (const { id, calls } of await queryJson(
    db,
    sql`select id, (select count(*) from calls join warranties on warranties.id = warranty_id
      where brand_id = brands.id and brand_pays and deleted_at is null and service_charge > 0
        and calls.id not in (select call_id from invoice_calls where stands)
        and to_char(gd_date, 'YYYY-MM') in (select ${month}::text
          union select brand_month from invoices i where brand_id = brands.id and ${STILL_BILLS})) as calls from brands`,
  ))
    expect((await previewBrandInvoice(admin, { brandId: id, month })).unbilled.calls).toBe(calls);
}

async function auditAdvances(db, day) {
  const { calls, contracts } = await readEverything(db);
  const { startDay } = await readBilling(db);
  const { from, to } = monthOf(day);
  const by = (rows, last) => rows.filter((row) => row.day <= last);
  const over = ({ bills, paidIn }, last) =>
    Math.max(
      0,
      total(by(paidIn, last), "amount") -
        total(
          by(bills, last).filter((bill) => !bill.cancelled && !bill.corrects),
          "total",
        ),
    ).toFixed(2);
  const expected = [...calls, ...contracts]
    .filter(
      ({ bills, paidIn }) => by(bills, to).length > 0 || by(paidIn, to).some((row) => row.day >= startDay),
    )
    .map((account) => `${over(account, addDays(from, -1))} ${over(account, to)}`)
    .filter((both) => both !== "0.00 0.00");
  const { advances } = await readBooks(db, day.slice(0, 7));
  expect(advances.map((row) => `${row.broughtForward} ${row.unbilled}`).sort()).toEqual(expected.sort());
}

test.each(SEEDS.flatMap((seed) => [1, 4].map((atOnce) => [atOnce, seed])))(
  "%i at a time, the kept accounts and late claims are just those that reading everything finds (seed %i)",
  { timeout: 120_000 },
  async (atOnce, seed) => {
    const [db, random] = [await testDb(), new Random(seed * 10 + atOnce)];
    const { admin, steps } = await aBillingCentre(random);
    const succeeded = new Set();
    // A refusal is an answer. Anything else that is thrown fails the test.
    const attempt = (name) =>
      steps[name]().then(
        () => succeeded.add(name),
        (error) => error.problem ?? Promise.reject(error),
      );

    for (let done = atOnce; done <= 160; done += atOnce) {
      const round = Array.from({ length: atOnce }, () => random.pick(Object.keys(steps)));
      await Promise.all(round.map(attempt));
      await auditOpenAccounts(db, admin, round.join());
      await auditLateClaims(db, round.join());
      if (done % 20 > 0) continue;
      await auditNextInvoices(db, admin);
      for (const days of [0, -31, 31]) await auditAdvances(db, addDays(today(), days));
    }
    expect(succeeded.size).toBeGreaterThan(18);
  },
);

test("a paid job joins the dues when its GD Date moves past the start day", async () => {
  const { admin, pay } = await aBillingDesk({ startDay: "2026-04-01" });
  const id = await aClaim(admin, "V-1");
  await pay({ id }, 500, { day: "2026-03-10" });
  expect((await listUnbilledJobs(admin, {})).amount).toBe("0.00");
  await updateCall(admin, { id, changes: { gdDate: "2026-04-02" } });
  expect((await listUnbilledJobs(admin, {})).amount).toBe("500.00");
});

test("a brand's paid invoice is due again when another call takes its payout's line", async () => {
  const { admin } = await aBillingDesk();
  const [brandId, buyer] = [await masterId("brand", "Voltas"), { address: "Surat" }];
  await aClaim(admin, "0101");
  await issueBrandInvoice(admin, { brandId, month: "2026-03", buyer });
  const terms = { gstIncluded: true, gstRate: 18 };
  await addBrandPayout(admin, { brandId, name: "March", terms, lines: [{ callNumber: "101", amount: 413 }] });
  expect((await listUnpaidInvoices(admin, {})).rows).toEqual([]);
  await aClaim(admin, "101");
  expect((await listUnpaidInvoices(admin, {})).rows).toMatchObject([{ balance: "413.00" }]);
});
