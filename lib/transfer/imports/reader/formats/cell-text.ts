import { type CellObject, SSF } from "xlsx";
import { serialText } from "../dates";

const ERRORS: Record<number, string> = { 7: "#DIV/0!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A" };

export type Calendar = { offset: number; earliest?: number };

function numberText(value: number, format: string, { offset, earliest }: Calendar): string {
  const day =
    SSF.is_date(format) && /[dy]/i.test(format)
      ? serialText(value + offset, /h/i.test(format), earliest)
      : null;
  if (day) return day;
  // A spreadsheet keeps 15 digits, and only 6 of a long number that has been through its CSV.
  const rounded = value >= 1e15 || (value >= 1e11 && value % 1e6 === 0);
  if (rounded) return value.toExponential().toUpperCase();
  const plain = String(Number(value.toPrecision(15)));
  if (format.endsWith("%")) return `${Number((value * 100).toPrecision(15))}%`;
  return /^0+$/.test(format) && /^\d+$/.test(plain) ? plain.padStart(format.length, "0") : plain;
}

export function cellText(cell: CellObject | undefined, calendar: Calendar): string {
  if (cell?.t === "e") return ERRORS[Number(cell.v)] ?? "#VALUE!";
  if (cell?.v === undefined || cell.t === "z") return "";
  if (cell.v instanceof Date) return cell.v.toISOString().slice(0, 10);
  if (typeof cell.v === "number") return numberText(cell.v, String(cell.z ?? ""), calendar);
  return typeof cell.v === "boolean" ? String(cell.v).toUpperCase() : cell.v;
}
