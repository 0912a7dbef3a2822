import type { Plan } from "@/lib/care/contracts/contract";
import { saleInput } from "@/lib/care/contracts/inputs";
import { spreadServices } from "@/lib/care/contracts/term";
import { findByName } from "@/lib/directory/masters/spelling";
import { rowFault, type SheetRow } from "@/lib/transfer/small-sheets/sheet-row";
import { type Day, endOfTerm } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { type CellReading, coversParts, readCells } from "./read-cells";
import { COLUMN_LABELS, type ContractColumn, NEEDED_COLUMNS } from "./sheet";

export type Reading = CellReading & { plans: Plan[]; forgetOverdue: boolean };

export type Listed = Record<"address" | "model" | "serial" | "planName", string | null> & {
  line: number;
  mobile: string;
  name: string;
  brandId: number;
  productId: number;
  planId: number | null;
  from: Day;
  to: Day;
  price: Money;
  partsCovered: boolean;
  services: { dueOn: Day; doneEarlier: boolean }[];
  warnings: string[];
};

/** The contract, or why the row gives none. A plan of that name fills in only what the row leaves out. */
export function readContractRow(row: SheetRow, reading: Reading): Listed | string {
  const cells = rowFault(row) ?? readCells(row, reading);
  if (typeof cells === "string") return cells;
  const missing = NEEDED_COLUMNS.find((column) => cells[column] === undefined);
  if (missing || !cells.from) return `${COLUMN_LABELS[missing ?? "from"]} is missing`;
  const plan = cells.plan ? findByName(reading.plans, cells.plan) : undefined;
  const months = cells.months ?? cells.years ?? cells.period ?? plan?.months;
  const to = cells.to ?? (months && endOfTerm(cells.from, months));
  if (!to)
    return cells.plan
      ? `Plan "${cells.plan}" is not in Callbook, so the row needs an End or Months`
      : "The row needs an End, Months or a Plan";
  const [price, visits] = [cells.price ?? plan?.price, cells.visits ?? plan?.visits];
  const { data, error } = saleInput.safeParse({
    ...cells,
    ...{ to, brandId: cells.brand, productId: cells.product, planId: plan?.id },
    ...{ price: price ?? 0, visits: visits ?? cells.done ?? 0 },
    partsCovered: cells.partsCovered ?? plan?.partsCovered ?? coversParts(cells.plan ?? ""),
  });
  const [issue] = error?.issues ?? [];
  if (!data) return `${COLUMN_LABELS[issue?.path[0] as ContractColumn]}: ${issue?.message}`;
  const { visits: count, dueDays: _, askIfCovered: __, ...sale } = data;
  const { done } = cells;
  if ((done ?? 0) > (count ?? 0)) return `Services done is ${done}, but the contract has only ${count}`;
  const services = spreadServices(sale.from, sale.to, count ?? 0).map((dueOn, index) => ({
    dueOn,
    doneEarlier:
      index < (done ?? 0) || (dueOn < reading.clock.today && (done === undefined || reading.forgetOverdue)),
  }));
  const warnings = [
    visits === undefined && "No number of services is given, so none is planned",
    price === undefined && "No amount is given, so it is stored as ₹0",
  ].flatMap((warning) => warning || []);
  return { ...sale, line: row.line, planName: plan?.name ?? cells.plan ?? null, services, warnings };
}
