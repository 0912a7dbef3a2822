import type { Db } from "@/db/connection";
import { type Holding, OWNERS } from "@/lib/stock/catalogue/part";
import { refusalOfChange } from "@/lib/stock/catalogue/save-part";
import { ROUNDED_CODE } from "@/lib/transfer/imports/reader/cells";
import { isCounted } from "@/lib/values/quantity";
import { findKnownParts, type KnownPart, type KnownParts, type PartValues } from "./known-parts";
import { describePlace, type ListRow } from "./price-list";
import { codeOf, type Listed, type Reading, readPartRow } from "./read-part-row";

export type Accepted = {
  row: ListRow;
  before: KnownPart | undefined;
  after: PartValues;
  changed: (keyof PartValues)[];
  /** Null when there is none to receive. */
  opening: Holding | null;
  stockKept: boolean;
};

export type Judgement = {
  accepted: Accepted[];
  rejected: { row: ListRow; reason: string }[];
  repeated: number;
};

type Line = { row: ListRow; listed: Listed | string };

const ROUNDED_FAULT = "A spreadsheet rounded this code and its digits are lost. Format the column as text";

const BLANK = {
  ...{ name: "", brandId: null, unit: null, hsn: null, gstRate: null },
  ...{ cost: null, price: null, reorderLevel: null, returnable: false },
};

function stockFault({ brandId, unit }: PartValues, stock: Holding): string | null {
  if (stock.brand > 0 && !brandId) return "It has no brand, so no brand can own its stock";
  const hasFraction = OWNERS.some((owner) => !Number.isInteger(stock[owner]));
  return isCounted(unit) && hasFraction
    ? `It is counted in ${unit}, so its stock must be a whole number`
    : null;
}

function judgePart(row: ListRow, listed: Listed, known: KnownParts, { brands }: Reading): Accepted | string {
  const { values, stock } = listed;
  const like = known.get(values.code);
  const before = like?.isExact ? like : undefined;
  if (like && !before && (values.name ?? like.name).toLowerCase() === like.name.toLowerCase())
    return `The catalogue has this part as ${like.code}. A spreadsheet may have dropped the leading zeros`;
  if (!before && !values.name) return "The name is missing, and the catalogue has no part with this code";
  if (before?.brandId && values.brandId && before.brandId !== values.brandId)
    return `This code belongs to ${brands.find(({ id }) => id === before.brandId)?.name}'s ${before.name}`;
  const refusal = before && refusalOfChange(before, values, before.held);
  if (refusal) return refusal.message;

  const after: PartValues = { ...BLANK, ...before, ...values, code: before?.code ?? values.code };
  // A price list gives 0 for a part that it has no price for.
  for (const field of ["cost", "price"] as const)
    if (after[field] === "0.00") after[field] = before?.[field] ?? "0.00";
  const fields = Object.keys(values) as (keyof PartValues)[];
  const changed = before ? fields.filter((field) => after[field] !== before[field]) : [];
  const hasStock = stock.centre + stock.brand > 0;
  const stockKept = hasStock && before?.held?.moved === true;
  const opening = hasStock && !stockKept ? stock : null;
  return (opening && stockFault(after, opening)) ?? { row, before, after, changed, opening, stockKept };
}

function sayingOf({ listed }: Line): string {
  return JSON.stringify(typeof listed === "string" ? listed : [{ ...listed.values, code: "" }, listed.stock]);
}

/** A hidden row is often last month's price, so it is nobody's twin. */
function groupByCode(lines: Line[]): Line[][] {
  const groups = new Map<string | Line, Line[]>();
  for (const line of lines) {
    const key = line.row.hidden ? line : codeOf(line.row).toLowerCase();
    if (!groups.get(key)?.push(line)) groups.set(key, [line]);
  }
  return [...groups.values()];
}

/** Of rows that disagree about one code none is taken, since nothing says which is right. */
export async function judgeRows(db: Db, rows: ListRow[], reading: Reading): Promise<Judgement> {
  const lines = rows.map((row) => ({ row, listed: readPartRow(row, reading) }));
  const codes = lines.flatMap(({ listed }) => (typeof listed === "string" ? [] : listed.values.code));
  const known = await findKnownParts(db, [...new Set(codes)]);

  function verdictOn({ row, listed }: Line, rival: Line | undefined): Accepted | string {
    if (typeof listed === "string") return listed;
    const { code } = listed.values;
    if (ROUNDED_CODE.test(code.toUpperCase()) && !known.has(code)) return ROUNDED_FAULT;
    if (rival) return `This code is also on ${describePlace(rival.row)}, with different values`;
    return judgePart(row, listed, known, reading);
  }

  const judgement: Judgement = { accepted: [], rejected: [], repeated: 0 };
  for (const twins of groupByCode(lines)) {
    const sayings = twins.length > 1 ? twins.map(sayingOf) : [];
    for (const [place, line] of twins.entries()) {
      const verdict = verdictOn(line, twins[sayings.findIndex((saying) => saying !== sayings[place])]);
      if (typeof verdict === "string") judgement.rejected.push({ row: line.row, reason: verdict });
      else if (place > 0) judgement.repeated++;
      else judgement.accepted.push(verdict);
    }
  }
  return judgement;
}
