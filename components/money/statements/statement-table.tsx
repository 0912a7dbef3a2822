import { type ReactElement, type ReactNode, useMemo } from "react";
import { partTwoPath } from "@/components/client/desk";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import type { LinkFilter, Statement, StatementColumn, StatementRow } from "@/lib/money/statements/statement";
import { CountLink, cellText, isNumeric, LINK } from "./cells";
import { isUnpaid, Tick } from "./chosen-calls";
import { callListPath, statementPath } from "./statement-params";

function cellContent(statement: Statement, column: StatementColumn, row: StatementRow): ReactNode {
  const text = cellText(row, column);
  const link = (href: string, label: string): ReactElement => (
    <Link href={href} className={LINK}>
      {label}
    </Link>
  );
  if (column.counts) {
    const whose = statement.kind === "brand" ? { brandId: row.id } : { engineerId: row.id };
    const filter: LinkFilter = {
      ...statement.filter,
      ...column.counts,
      ...(row.id ? whose : { noEngineer: true }),
    };
    return <CountLink count={Number(row[column.key])} filter={filter} />;
  }
  if (column.key === "name" && row.id) return link(statementPath(statement, row.id), text);
  if (column.key === "callNumber")
    return link(`${callListPath(statement.filter)}&call=${row.id}`, text || "No number");
  if (column.key === "commission" && !text) return link(partTwoPath(row.id), "Fill in");
  if (column.key === "commissionDate" && isUnpaid(row))
    return <Badge tone="warning">{text ? "Part paid" : "Unpaid"}</Badge>;
  if (column.kind !== "text" || !text) return text || null;
  return (
    <div title={text} className="max-md:wrap-anywhere md:max-w-36 md:truncate">
      {text}
    </div>
  );
}

function tableColumns(statement: Statement): Column<StatementRow>[] {
  const columns = statement.columns.map(
    (column, index): Column<StatementRow> => ({
      id: column.key,
      header: column.heading,
      cell: ({ row }) => cellContent(statement, column, row.original),
      meta: {
        card: index === 0 ? "title" : undefined,
        className: isNumeric(column) ? "tabular-nums md:px-2 md:text-right" : "md:px-2",
      },
    }),
  );
  if (statement.kind === "brand" || !statement.subject) return columns;
  const tick: Column<StatementRow> = {
    id: "tick",
    header: () => (
      <>
        <span className="sr-only">Select</span>
        <Tick label="Select the unpaid calls on this page" rows={statement.rows} />
      </>
    ),
    cell: ({ row: { original: row } }) => (
      <Tick label={`Select ${row.callNumber ?? row.customerName}`} rows={[row]} />
    ),
    meta: { card: "corner", className: "md:w-8 md:pr-0" },
  };
  return [tick, ...columns];
}

export function StatementTable({ statement, stale }: { statement: Statement; stale: boolean }): ReactElement {
  const columns = useMemo(() => tableColumns(statement), [statement]);
  return (
    <DataTable
      key={statement.page}
      label={statement.subject ? "Calls" : "Summary"}
      columns={columns}
      rows={statement.rows}
      stale={stale}
      className="print:hidden"
    />
  );
}
