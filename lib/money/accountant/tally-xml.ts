import { escapeUTF8 } from "entities";
import type { Ledgers } from "@/lib/money/billing/billing";
import { STATES, stateOfGstin } from "@/lib/values/gst";
import type { Books } from "./books";
import { type Account, type Voucher, vouchersOf } from "./vouchers";

/** Tally's own groups. */
const PARENTS: Record<keyof Ledgers, string> = {
  customers: "Sundry Debtors",
  labour: "Sales Accounts",
  parts: "Sales Accounts",
  cgst: "Duties & Taxes",
  sgst: "Duties & Taxes",
  igst: "Duties & Taxes",
  roundOff: "Indirect Expenses",
  cash: "Cash-in-Hand",
  bank: "Bank Accounts",
  tds: "Current Assets",
};

/** XML cannot hold most control characters even escaped, and Tally's names are of one line. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\uFFFE\uFFFF\s]+/gu, " ").trim();

function element(name: string, children: string[], attributes: Record<string, string> = {}): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeUTF8(oneLine(value))}"`);
  return `<${name}${written.join("")}>\n${children.join("")}</${name}>\n`;
}

function fields(values: Record<string, string | null | undefined>): string[] {
  return Object.entries(values).map(([name, text]) =>
    text ? `<${name}>${escapeUTF8(oneLine(text))}</${name}>\n` : "",
  );
}

function envelope(report: string, records: string[]): string {
  const data = [
    element("REQUESTDESC", fields({ REPORTNAME: report })),
    element(
      "REQUESTDATA",
      records.map((record) => element("TALLYMESSAGE", [record])),
    ),
  ];
  const parts = [
    element("HEADER", fields({ TALLYREQUEST: "Import Data" })),
    element("BODY", [element("IMPORTDATA", data)]),
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("ENVELOPE", parts)}`;
}

function ledgerName(ledgers: Ledgers, account: Account): string {
  return oneLine(typeof account === "string" ? ledgers[account] : account.ledger);
}

function ledgerXml(name: string, account: Account): string {
  const details =
    typeof account === "string"
      ? { PARENT: PARENTS[account] }
      : {
          PARENT: PARENTS.customers,
          PARTYGSTIN: account.gstin,
          LEDSTATENAME: STATES[stateOfGstin(account.gstin) ?? ""],
        };
  return element("LEDGER", fields({ NAME: name, ...details }), { NAME: name, ACTION: "Create" });
}

/** The ledgers that the month's vouchers use. Tally must have them first. */
export function tallyLedgers(books: Books): string {
  const used = vouchersOf(books).flatMap(({ party, entries }) => [
    party,
    ...entries.map(([account]) => account),
  ]);
  const named = used.map((account) => ({ name: ledgerName(books.billing.ledgers, account), account }));
  const distinct = new Map(named.map((ledger) => [ledger.name.toLowerCase(), ledger]));
  return envelope(
    "All Masters",
    [...distinct.values()].map(({ name, account }) => ledgerXml(name, account)),
  );
}

function voucherXml(
  ledgers: Ledgers,
  { key, type, number, day, party, narration, entries }: Voucher,
): string {
  const list = type === "Sales" || type === "Credit Note" ? "LEDGERENTRIES.LIST" : "ALLLEDGERENTRIES.LIST";
  const rows = entries.map(([account, amount]) =>
    element(
      list,
      fields({
        LEDGERNAME: ledgerName(ledgers, account),
        ISDEEMEDPOSITIVE: amount.startsWith("-") ? "Yes" : "No",
        AMOUNT: amount,
      }),
    ),
  );
  const heading = fields({
    DATE: day.replaceAll("-", ""),
    VOUCHERTYPENAME: type,
    VOUCHERNUMBER: number,
    PARTYLEDGERNAME: ledgerName(ledgers, party),
    PARTYGSTIN: typeof party === "string" ? null : party.gstin,
    NARRATION: narration,
    PERSISTEDVIEW: "Accounting Voucher View",
    // With no entries it still holds its number, and replaces what an earlier import brought.
    ISCANCELLED: entries.length === 0 ? "Yes" : "No",
  });
  return element("VOUCHER", [...heading, ...rows], {
    REMOTEID: `callbook-${key}`,
    VCHTYPE: type,
    ACTION: "Create",
  });
}

export function tallyVouchers(books: Books): string {
  return envelope(
    "Vouchers",
    vouchersOf(books).map((voucher) => voucherXml(books.billing.ledgers, voucher)),
  );
}
