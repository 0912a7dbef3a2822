import type { CellKind, CellValue } from "@/lib/platform/sheets/cells";
import { workbookChunks } from "@/lib/platform/sheets/workbook";
import { type Money, sumMoney } from "@/lib/values/money";
import { PAYOUT_METHOD_LABELS, type Payslip, type Payslips } from "./payout";

const COLUMNS = {
  engineerName: ["Engineer", "text"],
  state: ["State", "text"],
  calls: ["Calls", "count"],
  commission: ["Commission", "money"],
  advances: ["Less advances", "money"],
  broughtForward: ["Less carried forward", "money"],
  amount: ["Net", "money"],
  carriedOn: ["Carried to next payout", "money"],
  holds: ["Cash he still holds", "money"],
  day: ["Paid on", "day"],
  method: ["Method", "text"],
  reference: ["Reference", "text"],
  paidByName: ["Paid by", "text"],
} satisfies Record<string, [heading: string, kind: CellKind]>;

type Key = keyof typeof COLUMNS;
type Row = Partial<Record<Key, CellValue>>;

const KEYS = Object.keys(COLUMNS) as Key[];

/** What is true of the engineer today stands on his last row alone, so that each column adds up. */
function rowsOf({ engineerName, payouts, due, paidByDate, waiting, holds }: Payslip): Row[] {
  const rows: Row[] = payouts
    .filter(({ reversal }) => !reversal)
    .map((payout) => ({
      ...payout,
      state: "Paid",
      method: PAYOUT_METHOD_LABELS[payout.method],
      carriedOn: null,
    }));
  if (paidByDate !== "0.00")
    rows.unshift({ state: "Paid by Commission Date", commission: paidByDate, amount: paidByDate });
  if (due) rows.push({ ...due, state: "To pay" });
  const last = { ...(rows.pop() ?? { state: "Nothing due" }), carriedOn: due?.carriedOn ?? waiting, holds };
  return [...rows, last].map((row) => ({ ...row, engineerName }));
}

export function payslipWorkbook({ slips }: Payslips): AsyncGenerator<Uint8Array> {
  const rows = slips.flatMap(rowsOf);
  const totals = KEYS.filter((key) => COLUMNS[key][1] === "money").map((key) => [
    key,
    sumMoney(rows.map((row) => (row[key] ?? null) as Money | null)),
  ]);
  async function* pieces(): AsyncGenerator<Row[]> {
    yield [...rows, { engineerName: "TOTAL", ...Object.fromEntries(totals) }];
  }
  return workbookChunks<Row>({
    name: "Payslips",
    columns: KEYS.map((key) => {
      const [heading, kind] = COLUMNS[key];
      const width = kind === "text" ? 24 : Math.max(13, heading.length + 3);
      return { heading, kind, width, value: (row) => row[key] ?? null };
    }),
    pieces: pieces(),
  });
}
