import { createContext, type ReactElement, type ReactNode, use, useMemo } from "react";
import { partTwoPath } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";
import type { Carried } from "@/lib/money/commissions/payout";
import type { LinkFilter, Statement, StatementColumn, StatementRow } from "@/lib/money/statements/statement";
import { CountLink, cellText, isNumeric, LINK } from "./cells";
import { isUnpaid, Tick } from "./chosen-calls";
import { AmountCell } from "./grid/amount-cell";
import { isGridField } from "./grid/fields";
import { callPath, statementPath } from "./statement-params";

type Shown = { statement: Statement; carried: Carried[] };
type CellProps = { row: { original: StatementRow }; column: { id: string } };

const ShownContext = createContext<Shown | null>(null);
const useShown = (): Shown => use(ShownContext) as Shown;

const link = (href: string, label: string): ReactElement => (
  <Link href={href} className={LINK}>
    {label}
  </Link>
);

function PaidState({ row, day }: { row: StatementRow; day: string }): ReactNode {
  const { carried } = useShown();
  if (isUnpaid(row)) return <Badge tone="warning">{day ? "Part paid" : "Unpaid"}</Badge>;
  const difference = carried.find(({ callId }) => callId === row.id);
  if (difference?.reason === "commission" && !difference.amount.startsWith("-"))
    return <Badge tone="danger">Overpaid</Badge>;
  return day || (row.commission === "0.00" ? <Badge>Nothing due</Badge> : null);
}

function Cell({ row: { original: row }, column: { id: key } }: CellProps): ReactNode {
  const { statement } = useShown();
  const desk = useDesk();
  const column = statement.columns.find((each) => each.key === key) as StatementColumn;
  const text = cellText(row, column);
  if (column.counts) {
    const whose = statement.kind === "commission" ? { engineerId: row.id } : { brandId: row.id };
    const filter: LinkFilter = {
      ...statement.filter,
      ...column.counts,
      ...(row.id ? whose : { noEngineer: true }),
    };
    return <CountLink count={Number(row[key])} filter={filter} />;
  }
  if (statement.subject && isGridField(key))
    return <AmountCell row={row} field={key} heading={column.heading} />;
  if (key === "name" && row.id) return link(statementPath(statement, row.id), text);
  if (key === "callNumber") return link(callPath(desk, statement.filter, row.id), text || "No number");
  if (key === "commissionDate") return <PaidState row={row} day={text} />;
  if (column.kind !== "text" || !text) return text || null;
  return (
    <div title={text} className="max-md:wrap-anywhere md:max-w-28 md:truncate">
      {text}
    </div>
  );
}

function TickAll(): ReactElement {
  return (
    <>
      <span className="sr-only">Select</span>
      <Tick label="Select the unpaid calls on this page" rows={useShown().statement.rows} />
    </>
  );
}

function PartTwoLink({ row }: CellProps): ReactElement {
  const { statement } = useShown();
  const back = statementPath(statement, statement.subject?.id, statement.page);
  return link(`${partTwoPath(row.original.id)}?${new URLSearchParams({ back })}`, "Part II");
}

const TICK: Column<StatementRow> = {
  id: "tick",
  header: TickAll,
  cell: ({ row: { original: row } }) => (
    <Tick label={`Select ${row.callNumber ?? row.customerName}`} rows={[row]} />
  ),
  meta: { card: "corner", className: "md:w-8 md:pr-0" },
};

const PART_TWO: Column<StatementRow> = {
  id: "partTwo",
  header: () => <span className="sr-only">Part II</span>,
  cell: (context) => <PartTwoLink {...context} />,
  meta: { card: "foot", className: "md:px-2 max-md:-my-3 max-md:*:inline-block max-md:*:py-3" },
};

function tableColumns({ kind, subject, columns }: Statement): Column<StatementRow>[] {
  const own = columns.map(
    (column, index): Column<StatementRow> => ({
      id: column.key,
      header: column.heading,
      cell: (context) => <Cell {...context} />,
      meta: {
        card: index === 0 ? "title" : undefined,
        className: cn(
          "md:px-1.5 md:first:pl-3 md:last:pr-3",
          isNumeric(column) && "tabular-nums md:text-right",
        ),
      },
    }),
  );
  if (!subject) return own;
  return kind === "commission" ? [TICK, ...own, PART_TWO] : [...own, PART_TWO];
}

export function StatementTable({ statement, carried, stale }: Shown & { stale: boolean }): ReactElement {
  const columns = useMemo(() => tableColumns(statement), [statement]);
  return (
    <ShownContext value={{ statement, carried }}>
      <DataTable
        key={statement.page}
        label={statement.subject ? "Calls" : "Summary"}
        columns={columns}
        rows={statement.rows}
        stale={stale}
        className="print:hidden"
      />
    </ShownContext>
  );
}
