"use client";

import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";
import { type Statement, totalRow } from "@/lib/money/statements/statement";
import { formatCount } from "@/lib/values/text";
import { cellText, isNumeric } from "./cells";

/** Paper gets a plain table: its headings repeat on each sheet, and long text wraps. */
export function PrintedTable({ statement }: { statement: Statement }): ReactElement {
  const { columns, rows, total } = statement;
  return (
    <div className="hidden print:block">
      {rows.length < total && (
        <p className="mb-2 font-medium">
          Only {formatCount(rows.length)} of {formatCount(total)} calls are listed, but the totals cover all.
          The Print button lists every call.
        </p>
      )}
      <table className="w-full text-[8pt] leading-tight [&_td]:border-b [&_td]:p-1 [&_th]:p-1 [&_tr]:break-inside-avoid">
        <thead className="border-foreground border-b">
          <tr>
            {columns.map((column) => (
              <th key={column.key} className={isNumeric(column) ? "text-right" : "text-left"}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows, totalRow(statement)].map((row) => (
            <tr key={row.id} className="last:font-bold">
              {columns.map((column) => (
                <td
                  key={column.key}
                  className={cn(
                    column.kind === "text" ? "max-w-48 wrap-break-word" : "whitespace-nowrap tabular-nums",
                    isNumeric(column) && "text-right",
                  )}
                >
                  {cellText(row, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
