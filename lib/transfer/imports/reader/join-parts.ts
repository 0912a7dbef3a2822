import { ALL_FIELDS, type CallField, fieldInfo } from "@/lib/service/calls/fields";
import { evaluateMoney, sumMoney } from "@/lib/values/money";
import { LONG_TEXT, textFault } from "@/lib/values/text";
import { PLACEHOLDER } from "./cells";
import { isProse } from "./column-fields";
import { type CallRow, isPartField, rowsOfCall } from "./part-rows";
import { headingOf, type Plan } from "./plan";
import type { ReadCall, ReadRow } from "./read-row";
import { excerpt, type Row } from "./table";

/** Each row of a call, with the call's cells that only another of its rows wrote. */
function completed(rows: Row[], { columns }: Plan): Row[] {
  const shared = columns.map(({ field }, index) =>
    isPartField(field) ? "" : (rows.find(({ cells }) => cells[index]?.trim())?.cells[index] ?? ""),
  );
  return rows.map((row) => ({
    ...row,
    cells: [
      ...shared.map((cell, index) => row.cells[index]?.trim() || cell),
      ...row.cells.slice(shared.length),
    ],
  }));
}

/** One call from the readings of its rows. An amount of the whole call counts once, however many rows print it. */
function joined(first: ReadCall, calls: ReadCall[], pricesEachPart: boolean): ReadCall {
  const written = (field: CallField): string[] =>
    calls.flatMap(({ values }) => values[field] ?? []).filter((value) => value !== "0.00");
  const values = { ...first.values };
  const lines = calls.map(({ line }) => line).join(", ");
  const warnings = [`the parts on lines ${excerpt(lines)} were joined into one call.`];

  for (const field of ALL_FIELDS.filter((other) => !isPartField(other) && !isProse(other))) {
    const [kept, ...others] = written(field);
    values[field] = kept ?? values[field];
    if (others.some((other) => other.toLowerCase() !== kept?.toLowerCase())) {
      warnings.push(`${fieldInfo(field).label} differs between its rows, and the first was kept.`);
    }
  }
  const parts = written("parts").filter((part) => !PLACEHOLDER.test(part));
  values.parts = parts.join(", ") || null;
  for (const field of ALL_FIELDS.filter(isProse))
    values[field] = [...new Set(written(field))].join("\n") || null;

  const prices = written("partAmount");
  values.partAmount = (pricesEachPart ? sumMoney(prices) : prices[0]) ?? values.partAmount;
  if (!pricesEachPart && prices.length > 1) {
    warnings.push(`Part Amount is ${prices[0]} beside each part, so it was counted once.`);
  }
  return {
    ...first,
    values,
    warnings: [...new Set([...warnings, ...calls.flatMap((call) => call.warnings)])],
  };
}

/** What was within the limits on each row may be past them when joined. */
function joinedFault(field: CallField, value: string): string | null {
  if (field !== "partAmount") return textFault(value, LONG_TEXT);
  const result = evaluateMoney(value);
  return "error" in result ? result.error : null;
}

/** Reads a call that has a row for each part. A fault in any of them rejects the whole call. */
export function readParts(row: CallRow, plan: Plan, read: (row: Row) => ReadRow): ReadRow {
  const { line } = row;
  const readings = completed(rowsOfCall(row), plan).map(read);
  const rejected = readings.find((reading) => "rejection" in reading);
  if (rejected) return { ...rejected, line };

  const calls = readings as [ReadCall, ...ReadCall[]];
  const call = joined(calls[0], calls, row.pricesEachPart ?? false);
  for (const field of ["parts", "remarks", "workDone", "partAmount"] as const) {
    const value = call.values[field];
    const reason = value && joinedFault(field, value);
    if (reason)
      return { line, rejection: { line, column: headingOf(plan, field), value: excerpt(value), reason } };
  }
  return call;
}
