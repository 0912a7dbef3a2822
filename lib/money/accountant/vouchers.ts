import type { Ledgers } from "@/lib/money/billing/billing";
import { TAXES } from "@/lib/money/billing/document";
import { add, less } from "@/lib/money/billing/tax";
import type { Day } from "@/lib/values/day";
import { isService } from "@/lib/values/gst";
import type { Money } from "@/lib/values/money";
import type { BookedInvoice, BookedPayment, Books } from "./books";
import type { BrandMoney } from "./brand-money";
import type { Party } from "./parties";

// A month as double entries.

/** One of the set-up's ledgers, or a buyer who has a ledger of their own. */
export type Account = keyof Ledgers | Party;

/** A credit is positive and a debit negative, as in Tally. */
export type Entry = [account: Account, amount: Money];

export type Voucher = {
  /** The same in every export, so that a second import updates the first. */
  key: string;
  type: "Sales" | "Credit Note" | "Receipt" | "Payment" | "Journal";
  number: string;
  day: Day;
  party: Account;
  narration: string;
  /** None for one that was cancelled or reversed. */
  entries: Entry[];
};

const opposite = (amount: Money): Money => less("0.00", amount);

/** The party comes first, and takes the other side of the rest. */
function balanced(party: Account, rest: Entry[]): Entry[] {
  const entries: Entry[] = [[party, opposite(add(rest.map(([, amount]) => amount)))], ...rest];
  return entries.filter(([, amount]) => amount !== "0.00");
}

function saleOf(document: BookedInvoice, party: Account): Voucher {
  const { id, made, number, day, buyer, corrects, job, lines, cancelled } = document;
  const sold = (labour: boolean): Money =>
    add(
      lines
        .filter(({ hsn, partId }) => (hsn ? isService(hsn) : !partId) === labour)
        .map(({ taxable }) => taxable),
    );
  const credits: Entry[] = [
    ["labour", sold(true)],
    ["parts", sold(false)],
    ...[...TAXES, "roundOff" as const].map((key): Entry => [key, document[key]]),
  ];
  const words = [
    buyer.name,
    job?.callNumber && `call ${job.callNumber}`,
    job?.contractNumber && `contract ${job.contractNumber}`,
    corrects && `against ${corrects.number}: ${document.reason}`,
  ];
  return {
    ...{ key: `invoice-${id}-${made}`, number, day, party },
    type: corrects ? "Credit Note" : "Sales",
    narration: words.filter(Boolean).join(", "),
    entries: cancelled
      ? []
      : balanced(
          party,
          credits.map(([account, amount]) => [account, corrects ? opposite(amount) : amount]),
        ),
  };
}

function receiptOf(payment: BookedPayment, party: Account): Voucher {
  const { id, made, day, amount, isRefund, inCash, reference, call } = payment;
  return {
    ...{ key: `payment-${id}-${made}`, number: `R-${id}`, day, party },
    type: isRefund ? "Payment" : "Receipt",
    narration: [call, reference].filter(Boolean).join(", "),
    entries: balanced(party, [[inCash ? "cash" : "bank", opposite(amount)]]),
  };
}

function payoutOf({ number, made, day, name, amount, tds, reversed }: BrandMoney, party: Account): Voucher {
  const debits: Entry[] = [
    ["bank", opposite(amount)],
    ["tds", opposite(tds)],
  ];
  return {
    ...{ key: `brand-${number}-${made}`, number, day, party },
    type: Number(amount) < 0 ? "Payment" : "Receipt",
    narration: name,
    entries: reversed ? [] : balanced(party, debits),
  };
}

/** An earlier month's export put the advance under all customers, before the buyer had a ledger. */
function transferOf({ id, made, number, day }: BookedInvoice, party: Account, amount: Money): Voucher {
  return {
    ...{ key: `advance-${id}-${made}`, number, day, party },
    type: "Journal",
    narration: `Advance moved to the buyer of ${number}`,
    entries: balanced("customers", [[party, amount]]),
  };
}

export function vouchersOf({ invoices, payments, fromBrands, paidEarlier, parties }: Books): Voucher[] {
  const partyOf = (brandId: number | null, gstin: string | null): Account =>
    (brandId ? parties.brands[brandId] : parties.firms[gstin ?? ""]) ?? "customers";
  const sales = invoices.flatMap((invoice) => {
    const [party, advance] = [partyOf(invoice.brandId, invoice.buyer.gstin), paidEarlier[invoice.id]];
    return [saleOf(invoice, party), ...(advance ? [transferOf(invoice, party, advance)] : [])];
  });
  return [
    ...sales,
    ...payments.map((payment) => receiptOf(payment, partyOf(null, payment.firm))),
    ...fromBrands.map((money) => payoutOf(money, partyOf(money.brandId, null))),
  ].sort((a, b) => a.day.localeCompare(b.day));
}
