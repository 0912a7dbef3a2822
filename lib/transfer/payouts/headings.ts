import { fieldOfHeading } from "../imports/reader/headings";
import { ADDED_FIELDS, MONEY_FIELDS, type PayoutColumn, type PayoutField } from "./plan";

/** Lower-case words, without a unit or a rate: `TDS @ 2% (Rs.)` gives `tds`. */
function words(heading: string): string {
  return heading
    .slice(0, 100)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[\d.]+ ?%|\b(in )?(rs|inr)\b|\./g, "")
    .replace(/[^\p{L}%#]+/gu, " ")
    .trim();
}

const NOT_MONEY = /\b(no|number|id|date|rate|code|type|section|mode|ref|gstin|month|on|by|to)$|%|percent/;
const QUALIFIED = /\b(after|before|incl\w*|excl\w*|with|without|net of|less|plus|pre|post) (of )?\w/;
const NET = /\b(net|final|paid|payable|payout|payment|credited|settled|after|incl\w*)\b/;

/** What was asked for is not what was paid, however well it fits the claims. */
const ASKED = /\b(claim(ed)?|billed|requested|submitted|invoiced?)\b/;

/** The closest names come first. */
const AMOUNTS = [
  /\bnet\b/,
  /\b(paid|payable|payout|payment|credited|settled|final)\b/,
  /\b(approved|passed|sanctioned|accepted)\b/,
  /\b(total|gross)\b/,
  /\b(amount|amt|value|charges?|labou?r|basic|taxable|fees?)\b|राशि/,
];

/** What a brand pays on top of the service charge. */
const EXTRA = /\b(incentives?|bonus|nps|approval|travel\w*|conveyance|transport\w*|upcountry|visit\w*|gas)\b/;
const BASE = /\b(service|labou?r|basic|call|job)\b/;

type Match = { field: PayoutField; rank: number };

function matchOf(heading: string): Match | null {
  const text = words(heading);
  const first = (field: PayoutField): Match => ({ field, rank: 0 });
  if (/\b(reasons?|remarks?|comments?|narration)\b/.test(text)) return first("reason");
  if (/\b(status|result|decision)\b/.test(text) && !/\b(date|warranty)\b/.test(text))
    return { field: "status", rank: /\b(call|job|ticket|complaint)\b/.test(text) ? 1 : 0 };
  if (fieldOfHeading(heading) === "callNumber") return first("callNumber");
  if (/\b(call|job|ticket|complaint|case|order|claim) ?(no|number|id|ref|#)/.test(text))
    return { field: "callNumber", rank: text.includes("claim") ? 2 : 1 };
  if (NOT_MONEY.test(text)) return null;
  const isAmount = /\bnet\b/.test(text) || (QUALIFIED.test(text) && !text.startsWith("less"));
  if (!isAmount && /\btds\b|withholding|tax deducted/.test(text)) return first("tds");
  if (!isAmount && /\b((c|s|i|ut)?gst|tax)\b/.test(text)) return first("gst");
  if (!isAmount && /deduct|penalt|\bdebit|recover|\bfine\b/.test(text)) return first("deduction");
  const rank = AMOUNTS.findIndex((pattern) => pattern.test(text));
  if (rank < 0) return null;
  return { field: "amount", rank: rank > 2 && ASKED.test(text) ? AMOUNTS.length : rank };
}

export function countPayoutHeadings(cells: string[]): number {
  return new Set(cells.flatMap((cell) => matchOf(cell)?.field ?? [])).size;
}

/** Whether the heading suggests an amount as it reaches the bank. */
export function soundsNet(heading: string): boolean {
  return NET.test(words(heading));
}

/** The same columns with a charge and its extras all read as the amount, for a file that has no total of them. */
export function withExtras(
  columns: PayoutColumn[],
  holdsAmounts: (index: number) => boolean,
): PayoutColumn[] {
  const amount = columns.find(({ field }) => field === "amount");
  // Adding to an approved or net amount could make a short payment look whole.
  if (!amount || matchOf(amount.heading)?.rank !== AMOUNTS.length - 1) return columns;
  return columns.map((column, index) => {
    const text = words(column.heading);
    const isPart = EXTRA.test(text) || (BASE.test(text) && matchOf(column.heading)?.field === "amount");
    const isFree = !column.field && !NOT_MONEY.test(text) && !ASKED.test(text) && holdsAmounts(index);
    return isPart && isFree ? { ...column, field: "amount" } : column;
  });
}

/** `holdsAmounts` keeps a column of words, such as a Paid that says Yes, from being taken for money. */
export function guessColumns(headings: string[], holdsAmounts: (index: number) => boolean): PayoutColumn[] {
  const matches = headings.map((heading, index) => {
    const match = matchOf(heading);
    return match && MONEY_FIELDS.includes(match.field) && !holdsAmounts(index) ? null : match;
  });
  // A Total GST beside CGST and SGST must not be added to them.
  const isSum = (index: number): boolean =>
    matches[index]?.field !== "reason" &&
    /\btotal\b|^(gst|tax)( amount| amt)?$/.test(words(headings[index] ?? ""));
  return headings.map((heading, index) => {
    const match = matches[index];
    const beaten = matches.some((other, at) => {
      if (!match || at === index || other?.field !== match.field) return false;
      if (match.field !== "amount" && ADDED_FIELDS.includes(match.field))
        return isSum(at) && (!isSum(index) || at < index);
      return other.rank < match.rank || (other.rank === match.rank && at < index);
    });
    return { heading, field: match && !beaten ? match.field : null };
  });
}
