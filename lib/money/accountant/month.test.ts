import { buffer } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { lockMonth } from "@/lib/money/billing/month-locks";
import { saveBilling } from "@/lib/money/billing/save-billing";
import { issueBrandInvoice } from "@/lib/money/brand-invoices/issue-brand-invoice";
import { cancelInvoice } from "@/lib/money/invoices/cancel-invoice";
import { leftToCredit } from "@/lib/money/invoices/credit";
import { creditInvoice } from "@/lib/money/invoices/credit-invoice";
import { listInvoices } from "@/lib/money/invoices/list-invoices";
import { recordRefund } from "@/lib/money/payments/record-payment";
import { reversePayment } from "@/lib/money/payments/reverse-payment";
import { aBillingDesk, aLine, KARNATAKA_GSTIN, OWN_GSTIN } from "@/lib/testing/billing";
import { aClaim } from "@/lib/testing/claims";
import { onDay } from "@/lib/testing/clock";
import { testDb, withDatabase } from "@/lib/testing/database";
import { paise, readSheets, readVouchers, readXml, textIn, within } from "@/lib/testing/month-files";
import { randomCredits, randomLines } from "@/lib/testing/random-bills";
import { masterId, refusalOf } from "@/lib/testing/records";
import { addBrandPayout } from "@/lib/transfer/payouts/add-payout";
import { Random } from "@/lib/values/random";
import { exportMonth, summariseMonth } from "./month";

withDatabase();

const AWKWARD = [
  'A & B <"Sons"> ]]> &amp;',
  "আশা ব्यानार्जि 😀",
  "=SUM(A1)\u0007\u001f\uffff",
  "Two\nlines\tapart",
  "Cash",
];

async function filesOf(admin, month) {
  const file = async (name) => buffer((await exportMonth(admin, { month, file: name })).chunks);
  const ledgers = within(readXml(String(await file("tallyLedgers"))), "LEDGER").map((ledger) =>
    textIn(ledger, "NAME"),
  );
  return {
    sheets: readSheets(await file("return")),
    vouchers: readVouchers(String(await file("tallyVouchers"))),
    ledgers,
  };
}

/** A PostgreSQL server does not follow the test's clock. */
const datedSetUp = async (day) =>
  (await testDb()).execute(
    sql`update billing_profiles set created_at = ${day}::text::date where id = (select max(id) from billing_profiles)`,
  );

const sum = (rows, key) => rows.reduce((total, row) => total + paise(row[key]), 0);
const balanceOf = (vouchers, ...names) =>
  vouchers
    .flatMap(({ entries }) => entries)
    .reduce((total, [name, amount]) => total + (names.includes(name) ? amount : 0), 0);

async function aRandomMonth(d, random) {
  for (let turn = 0; turn < 40; turn++) {
    const name = random.pick(AWKWARD);
    const call = await d.call({ customerName: name });
    const buyer = random.pick([
      null,
      null,
      { state: "33" },
      { gstin: KARNATAKA_GSTIN },
      { gstin: OWN_GSTIN },
    ]);
    const lines = [
      ...randomLines(random).map((line) => ({ ...line, description: name })),
      ...(turn % 8 === 0 ? [aLine(150_000)] : []),
    ];
    const invoice = await d.bill(call, 0, {
      lines,
      buyer: turn === 0 ? { state: "33" } : buyer,
      pricesIncludeTax: random.chance(0.5),
    });
    const credits =
      turn === 0
        ? [{ line: lines.length - 1, amount: 9 }]
        : random.chance(0.4)
          ? randomCredits(random, leftToCredit(invoice, []))
          : [];
    const last =
      credits.length > 0
        ? await creditInvoice(d.admin, { id: invoice.id, reason: name, lines: credits })
        : invoice;
    if (turn % 7 === 3) await cancelInvoice(d.admin, { id: last.id, reason: name });
    if (random.chance(0.6))
      await d.pay(call, random.between(1, 900), { method: random.pick(["cash", "upi"]), reference: name });
  }
}

test("on random bills the return's tables, the Tally file and the invoices agree to the paisa, whatever was typed", async () => {
  onDay("2026-04-20");
  const d = await aBillingDesk({ ledgers: { labour: 'Repairs & "Service" <18%>' } });
  await aRandomMonth(d, new Random(Number(process.env.SEED ?? 19)));
  const { sheets, vouchers, ledgers } = await filesOf(d.admin, "2026-04");
  const all = (await listInvoices(d.admin, { month: "2026-04" })).rows;
  const [sales, notes] = [false, true].map((isNote) =>
    all.filter(({ cancelled, corrects }) => !cancelled && Boolean(corrects) === isNote),
  );
  const { sums } = await summariseMonth(d.admin, { month: "2026-04" });
  for (const table of ["b2b", "b2cl", "b2cs", "cdnr", "cdnur", "hsn(b2b)", "hsn(b2c)"])
    expect(sheets[table].length, table).toBeGreaterThan(0);

  const PLACES = {
    taxable: ["Taxable Value", "Taxable Value", 'Repairs & "Service" <18%>', "Sales of Parts"],
    cgst: ["Central Tax Amount", "CGST", "Output CGST"],
    sgst: ["State/UT Tax Amount", "SGST", "Output SGST"],
    igst: ["Integrated Tax Amount", "IGST", "Output IGST"],
  };
  for (const [figure, [heading, inRegister, ...inTally]] of Object.entries(PLACES)) {
    const of = (...tables) =>
      sum(
        tables.flatMap((table) => sheets[table]),
        heading,
      );
    const found = [
      of("b2b", "b2cl", "b2cs") - of("cdnr", "cdnur"),
      of("hsn(b2b)", "hsn(b2c)"),
      sum(sheets.register, inRegister),
      balanceOf(vouchers, ...inTally),
      paise(sums.net[figure]),
    ];
    expect(found, figure).toEqual(Array(5).fill(sum(sales, figure) - sum(notes, figure)));
    expect(of("hsn(b2b)")).toBe(of("b2b") - of("cdnr"));
  }

  for (const { number, entries } of vouchers) {
    expect(
      entries.reduce((total, [, amount]) => total + amount, 0),
      number,
    ).toBe(0);
    expect(
      entries.filter(([name, amount, isDebit]) => !ledgers.includes(name) || isDebit !== amount < 0),
    ).toEqual([]);
  }
  for (const { number, total, corrects } of [...sales, ...notes].filter(({ total }) => total > 0)) {
    expect(vouchers.find((voucher) => voucher.number === number).entries[0][1], number).toBe(
      paise(total) * (corrects ? 1 : -1),
    );
  }
  expect(new Set(vouchers.map(({ id }) => id)).size).toBe(vouchers.length);
  expect(
    [KARNATAKA_GSTIN, OWN_GSTIN].map((gstin) => ledgers.filter((name) => name.endsWith(`(${gstin})`)).length),
  ).toEqual([1, 1]);
  const narrations = vouchers.map(({ narration }) => narration).join();
  for (const text of [AWKWARD[0], AWKWARD[1], "Two lines apart"]) expect(narrations).toContain(text);
  expect(sheets.register.map(({ Buyer }) => Buyer)).toEqual(all.map(({ buyer }) => buyer.name).reverse());
  expect(sheets.docs[0]).toEqual({
    "Nature of Document": "Invoices for outward supply",
    ...{
      "Sr. No. From": "INV/26-27/0001",
      "Sr. No. To": "INV/26-27/0040",
      "Total Number": 40,
      Cancelled: 40 - sales.length,
    },
  });
  expect(
    sheets["hsn(b2c)"]
      .filter(({ HSN }) => HSN.startsWith("99"))
      .map((row) => `${row.UQC} ${row["Total Quantity"]}`),
  ).toContain("NA 0");
});

test("an advance is listed apart until it is billed, and then moves to the ledger of the firm that is billed", async () => {
  onDay("2026-03-30");
  const d = await aBillingDesk();
  const call = await d.call({ callNumber: "A-1" });
  await d.pay(call, 590, { method: "upi" });
  const march = await filesOf(d.admin, "2026-03");
  expect(march.sheets.advances).toMatchObject([
    { "Call Number": "A-1", "Not Yet Billed": 590, "Taxable Value": 500, "Central Tax Amount": 45 },
  ]);

  onDay("2026-04-01");
  await lockMonth(d.admin, { month: "2026-03" });
  await saveBilling(d.admin, { gstRate: 5 });
  expect((await refusalOf(saveBilling(d.admin, { startDay: "2026-04-01" }))).message).toContain(
    "March 2026, which is locked",
  );
  const old = await d.call();
  await d.pay(old, 118, { day: "2026-03-02" });
  onDay("2026-05-01");
  await d.bill(old, 100);
  onDay("2026-04-01");
  await d.bill(call, 1000, { buyer: { name: "Acme", gstin: KARNATAKA_GSTIN } });
  await d.pay(call, 690);
  await recordRefund(d.admin, { callId: call.id, amount: 100, method: "cash" });
  await reversePayment(d.admin, { id: (await d.pay(call, 5)).id });
  const april = await filesOf(d.admin, "2026-04");
  expect(await filesOf(d.admin, "2026-03")).toEqual(march);
  expect([april.sheets.advances, april.sheets["advances adjusted"]]).toMatchObject([
    [],
    [{ "Billed or Refunded": 590 }],
  ]);
  expect(april.vouchers.map(({ type, cancelled }) => (cancelled ? "cancelled" : type))).toEqual([
    "Sales",
    "Journal",
    "Receipt",
    "Payment",
    "cancelled",
  ]);
  const names = [`Acme (${KARNATAKA_GSTIN})`, "Service Customers", "Bank", "Cash"];
  expect(names.map((name) => balanceOf([...march.vouchers, ...april.vouchers], name))).toEqual([
    0, 0, -59_000, -59_000,
  ]);
});

test("a brand's whole payout and its TDS reach its ledger, and a composition seller's month has no return", async () => {
  onDay("2026-04-05");
  const d = await aBillingDesk();
  const brandId = await masterId("brand", "Voltas");
  await aClaim(d.admin, "V-1");
  const terms = { gstIncluded: true, gstRate: 18, tdsTakenOff: true };
  await addBrandPayout(d.admin, {
    brandId,
    name: "March",
    terms,
    lines: [
      { callNumber: "V-1", amount: 406, tds: 7 },
      { callNumber: "Unknown", amount: 116, tds: 2 },
    ],
  });
  await issueBrandInvoice(d.admin, { brandId, month: "2026-03" });
  const { vouchers } = await filesOf(d.admin, "2026-04");
  expect(["Voltas (brand)", "Bank", "TDS Receivable"].map((name) => balanceOf(vouchers, name))).toEqual([
    11_800, -52_200, -900,
  ]);

  onDay("2026-05-05");
  await saveBilling(d.admin, { scheme: "composition" });
  await datedSetUp("2026-05-05");
  await d.bill(await d.call(), 0, { lines: [aLine(700, { hsn: null })] });
  const { sheets } = await filesOf(d.admin, "2026-05");
  expect([Object.keys(sheets), sheets.register[0].Total]).toEqual([
    ["advances", "advances adjusted", "register"],
    700,
  ]);
});

test("money from before the start day is in the books only if its call is billed here", async () => {
  onDay("2026-04-10");
  const d = await aBillingDesk();
  const [billed, other] = [await d.call(), await d.call()];
  await d.pay(billed, 118, { day: "2026-04-09" });
  await d.pay(other, 500, { day: "2026-04-09" });
  await d.bill(billed, 100);
  const { vouchers, sheets } = await filesOf(d.admin, "2026-04");
  expect([balanceOf(vouchers, "Cash"), balanceOf(vouchers, "Service Customers"), sheets.advances]).toEqual([
    -11_800,
    0,
    [],
  ]);
});
