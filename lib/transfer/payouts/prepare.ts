import type { Verdict } from "@/lib/money/claims/claim";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Money } from "@/lib/values/money";
import { countOf } from "@/lib/values/text";
import { type DecimalMark, provenMark } from "../imports/reader/amounts";
import { hiddenRowCautions } from "../imports/reader/cautions";
import { piecesOf } from "../imports/reader/pieces";
import { checkSheet } from "../imports/reader/sheet-faults";
import { excerpt, type Row } from "../imports/reader/table";
import type { Layout } from "./layout";
import { lineRows } from "./line-rows";
import { MONEY_FIELDS, type PayoutPlan, type Settings, whatIsMissing } from "./plan";
import { cellsOf, isFamiliarStatus, readLine, readMoney, statusKey, verdictOf } from "./read-line";

const MOST_STATUSES = 30;

export type StatusWord = { key: string; written: string; lines: number; verdict: Verdict };

/** A file ready to send. Each piece is a run of its rows, as JSON text. */
export type PreparedPayout = {
  plan: PayoutPlan;
  statedTotal: Money | null;
  rowCount: number;
  pieces: string[];
  statuses: StatusWord[];
  cautions: string[];
};

/** Adds what the cells themselves prove: the decimal mark, and which columns write what is taken off as negative. */
export function planOf(settings: Settings, rows: Row[]): PayoutPlan {
  const marks = new Set(
    rows.flatMap((row) => MONEY_FIELDS.flatMap((field) => cellsOf(row, settings, field).map(provenMark))),
  );
  const decimalMark: DecimalMark = marks.has(",") && !marks.has(".") ? "," : ".";
  const sign = (cell = ""): number => Math.sign(Number(readMoney(cell, decimalMark)));
  const negated = settings.columns.flatMap(({ field }, index) => {
    if (field !== "tds" && field !== "deduction") return [];
    // A line that takes money back gives its TDS back too, whereas a penalty is one on any line.
    const turn = (row: Row): number => (field === "tds" && sign(cellsOf(row, settings, "amount")[0])) || 1;
    return rows.reduce((votes, row) => votes + sign(row.cells[index]) * turn(row), 0) < 0 ? index : [];
  });
  return { ...settings, decimalMark, negated };
}

function statusWords(rows: Row[], plan: PayoutPlan): StatusWord[] {
  const found = new Map<string, StatusWord>();
  for (const cell of rows.flatMap((row) => cellsOf(row, plan, "status")).filter(Boolean)) {
    const key = statusKey(cell);
    const word = found.get(key) ?? { key, written: excerpt(cell), lines: 0, verdict: verdictOf(cell, plan) };
    found.set(key, { ...word, lines: word.lines + 1 });
  }
  return [...found.values()].sort((a, b) => b.lines - a.lines).slice(0, MOST_STATUSES);
}

const quoted = (rows: Row[]): string =>
  excerpt(rows.map(({ cells }) => cells.filter(Boolean).join(" ")).join("; "));

/** Runs in Node and in a browser worker alike. It reads every line, so that a fault shows before anything is sent. */
export function preparePayout(layout: Layout, settings: Settings): PreparedPayout {
  checkSheet(layout.table);
  const missing = whatIsMissing(settings);
  if (missing) throw new Refusal("invalid", missing);
  const plan = planOf(settings, layout.body);
  const { rows, statedTotal, belowTotal, taxes } = lineRows(layout, plan);
  if (rows.length === 0) throw new Refusal("invalid", "The file has no lines under its headings.");
  for (const row of rows) readLine(row, plan);
  const below = quoted(belowTotal);
  const amounts = plan.columns.flatMap(({ heading, field }) => (field === "amount" ? heading : []));
  const statuses = statusWords(rows, plan);
  const strange = statuses.filter(({ key }) => !isFamiliarStatus(key) && !Object.hasOwn(plan.statuses, key));
  const accepted = Object.fromEntries(strange.map(({ key, verdict }) => [key, verdict]));
  return {
    // Once imported, a strange word is the source's own and is not asked about again.
    plan: { ...plan, statuses: { ...plan.statuses, ...accepted } },
    statedTotal,
    rowCount: rows.length,
    pieces: Array.from(piecesOf(rows), ({ text }) => text),
    statuses,
    cautions: [
      ...(strange.length > 0
        ? [
            `Counted as paid, unless you say otherwise: the status ${excerpt(strange.map(({ written }) => `"${written}"`).join(", "))}.`,
          ]
        : []),
      ...(below
        ? [`Not read, for standing below the total: ${countOf(belowTotal.length, "line")} (${below}).`]
        : []),
      ...(taxes.length > 0 ? [`Tax on the whole file is not in these figures: ${quoted(taxes)}.`] : []),
      ...(amounts.length > 1 ? [`Each line's amount is ${amounts.join(" + ")}.`] : []),
      ...hiddenRowCautions(rows.filter(({ hidden }) => hidden).length, {}),
    ],
  };
}
