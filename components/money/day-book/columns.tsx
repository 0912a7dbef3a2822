import type { Column } from "@/components/table/columns";
import { ENTRY_LABELS, type Entry, SUM_HEADINGS, type Sums } from "@/lib/money/day-book/day-book";
import { formatDay } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import { OwnerAndCustomer } from "../contracts/owner-number";

type PersonRow = Sums & { id: number; person: string; isTotal: boolean };

const AMOUNT = { className: "md:text-right tabular-nums" };
const WRAPPED = { className: "md:whitespace-normal wrap-anywhere" };

const unlessZero = (amount: Money | null): string | null =>
  amount && Number(amount) !== 0 ? formatRupees(amount) : null;

export const PERSON_COLUMNS: Column<PersonRow>[] = [
  {
    id: "person",
    header: "Person",
    meta: { card: "title", className: "font-medium" },
    cell: ({ row }) => row.original.person,
  },
  ...(Object.entries(SUM_HEADINGS) as [keyof Sums, string][]).map(
    ([id, header]): Column<PersonRow> => ({
      id,
      header,
      meta: AMOUNT,
      cell: ({ row: { original } }) =>
        original.isTotal ? (
          <strong className="font-semibold">{formatRupees(original[id])}</strong>
        ) : id === "collected" ? (
          // Always shown, or someone whose entries cancel out would have an empty row.
          formatRupees(original[id])
        ) : (
          unlessZero(original[id])
        ),
    }),
  ),
];

const DAY: Column<Entry> = { id: "day", header: "Day", cell: ({ row }) => formatDay(row.original.day) };

const joined = (...parts: (string | null)[]): string | null => parts.filter(Boolean).join(" · ") || null;

const ENTRY_COLUMNS: Column<Entry>[] = [
  {
    id: "kind",
    header: "Entry",
    meta: { card: "title" },
    cell: ({ row }) => ENTRY_LABELS[row.original.kind],
  },
  { id: "person", header: "Person", cell: ({ row }) => row.original.person },
  {
    id: "call",
    header: "Call",
    meta: WRAPPED,
    cell: ({ row: { original } }) => original.customerName && <OwnerAndCustomer {...original} />,
  },
  {
    id: "method",
    header: "Method",
    meta: WRAPPED,
    cell: ({ row: { original } }) => joined(METHOD_NAMES[original.method], original.reference, original.note),
  },
  { id: "enteredBy", header: "Entered by", cell: ({ row }) => row.original.enteredBy },
  { id: "amount", header: "Amount", meta: AMOUNT, cell: ({ row }) => formatRupees(row.original.amount) },
  {
    id: "drawer",
    header: SUM_HEADINGS.drawer,
    meta: AMOUNT,
    cell: ({ row }) => unlessZero(row.original.drawer),
  },
];

const WITH_DAY = [DAY, ...ENTRY_COLUMNS];

export const entryColumns = (spansDays: boolean): Column<Entry>[] => (spansDays ? WITH_DAY : ENTRY_COLUMNS);
