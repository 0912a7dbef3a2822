import { z } from "zod";
import { type Db, readReport } from "@/db/connection";
import type { Figures } from "@/lib/money/billing/document";
import { ACCOUNTS } from "@/lib/money/billing/inputs";
import { type MonthLock, readChangedMonths, readLock } from "@/lib/money/billing/month-locks";
import { readBilling } from "@/lib/money/billing/read-billing";
import { add, addFigures, less } from "@/lib/money/billing/tax";
import { type Overpaid, readPaidTwice } from "@/lib/money/invoices/overpaid";
import { monthInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { WORKBOOK_TYPE } from "@/lib/platform/sheets/workbook-type";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { type BookedInvoice, type Books, readBooks } from "./books";
import { type LateMoney, readLateMoney } from "./late-money";
import { returnTables, type SeriesRow, signed } from "./return-tables";
import { returnWorkbook } from "./return-workbook";
import { tallyLedgers, tallyVouchers } from "./tally-xml";

export type MonthSums = Figures & { count: number; roundOff: Money; total: Money };

export type MonthSummary = {
  lock: MonthLock;
  hasEnded: boolean;
  /** These three are of any month. */
  paidTwice: Overpaid[];
  changedSinceLock: string[];
  lateMoney: LateMoney[];
  /** Whether the workbook has GSTR-1's tables. */
  filesReturn: boolean;
  /** Credit notes are negative, and the cancelled are left out. */
  sums: Record<"consumers" | "firms" | "brands" | "creditNotes" | "net", MonthSums>;
  cancelled: number;
  series: SeriesRow[];
  received: Record<"cash" | "bank" | "fromBrands" | "tds", Money>;
  /** Paid and not yet billed at the month's end. */
  advances: { count: number; amount: Money };
};

type Warnings = Pick<MonthSummary, "paidTwice" | "changedSinceLock" | "lateMoney">;

function sumsOf(documents: BookedInvoice[]): MonthSums {
  const net = (key: "roundOff" | "total"): Money =>
    add(documents.map((each) => (each.corrects ? less("0.00", each[key]) : each[key])));
  return {
    count: documents.length,
    ...addFigures(documents.map((each) => signed(each, each))),
    roundOff: net("roundOff"),
    total: net("total"),
  };
}

function summarise({
  billing,
  invoices,
  payments,
  fromBrands,
  advances,
}: Books): Omit<MonthSummary, "lock" | "hasEnded" | keyof Warnings> {
  const standing = invoices.filter(({ cancelled }) => !cancelled);
  const sales = standing.filter(({ corrects }) => !corrects);
  const toCustomers = sales.filter(({ brandId }) => !brandId);
  const settled = fromBrands.filter(({ reversed }) => !reversed);
  const unbilled = advances.map((advance) => advance.unbilled).filter((amount) => amount !== "0.00");
  const paid = (cash: boolean): Money =>
    add(payments.filter(({ inCash }) => inCash === cash).map(({ amount }) => amount));
  return {
    filesReturn: [billing, ...invoices].some(({ scheme }) => scheme === "regular"),
    sums: {
      consumers: sumsOf(toCustomers.filter(({ buyer }) => !buyer.gstin)),
      firms: sumsOf(toCustomers.filter(({ buyer }) => buyer.gstin)),
      brands: sumsOf(sales.filter(({ brandId }) => brandId)),
      creditNotes: sumsOf(standing.filter(({ corrects }) => corrects)),
      net: sumsOf(standing),
    },
    cancelled: invoices.length - standing.length,
    series: returnTables(invoices).docs,
    received: {
      cash: paid(true),
      bank: paid(false),
      fromBrands: add(settled.map(({ amount }) => amount)),
      tds: add(settled.map(({ tds }) => tds)),
    },
    advances: { count: unbilled.length, amount: add(unbilled) },
  };
}

async function readWarnings(db: Db, startDay: Day): Promise<Warnings> {
  const changedSinceLock = await readChangedMonths(db, startDay);
  const lateMoney: LateMoney[] = [];
  for (const changed of changedSinceLock) lateMoney.push(await readLateMoney(db, changed, startDay));
  return { paidTwice: await readPaidTwice(db), changedSinceLock, lateMoney };
}

/** Null for a centre that has not set up billing. */
export const summariseMonth = query({
  ...ACCOUNTS,
  input: z.object({ month: monthInput }),
  lane: "long",
  async run({ db, input: { month } }): Promise<MonthSummary | null> {
    const billing = await readBilling(db);
    if (!billing) return null;
    return {
      lock: await readLock(db, month),
      ...(await readReport(db, (tx) => readWarnings(tx, billing.startDay))),
      hasEnded: month < today().slice(0, 7),
      ...summarise(await readBooks(db, month)),
    };
  },
});

export const MONTH_FILES = ["return", "tallyLedgers", "tallyVouchers"] as const;

export type MonthFile = { type: string; chunks: AsyncGenerator<Uint8Array> };

async function* bytesOf(text: string): AsyncGenerator<Uint8Array> {
  yield Buffer.from(text);
}

export const exportMonth = query({
  ...ACCOUNTS,
  input: z.object({
    month: monthInput,
    file: z.enum(MONTH_FILES, "Must be return, tallyLedgers or tallyVouchers"),
  }),
  lane: "long",
  async run({ db, input: { month, file } }): Promise<MonthFile> {
    const books = await readBooks(db, month);
    if (file === "return") return { type: WORKBOOK_TYPE, chunks: returnWorkbook(books) };
    return {
      type: "application/xml; charset=utf-8",
      chunks: bytesOf((file === "tallyLedgers" ? tallyLedgers : tallyVouchers)(books)),
    };
  },
});
