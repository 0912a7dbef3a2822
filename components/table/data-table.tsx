"use client";

import { useTable } from "@tanstack/react-table";
import { ArrowDownAZ, ChevronsUpDown } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Table, TableHead, TableHeader } from "@/components/ui/table";
import { cn } from "@/components/ui/utils";
import { type Column, type ColumnLook, features } from "./columns";
import { DataRows, type Identified, type RowOptions } from "./data-rows";
import { focusRow, usePageKeys } from "./keyboard";

type DataTableProps<Row extends Identified> = RowOptions<Row> & {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** Dims the rows while newer ones are on their way. */
  stale?: boolean;
  className?: string;
};

// Cards have no headings, so on a phone only those that sort are shown, in a line above.
const SORT_STRIP =
  "max-md:flex max-md:flex-wrap max-md:items-center max-md:gap-x-4 max-md:px-1 max-md:before:text-muted-foreground max-md:before:text-xs max-md:before:content-['Sort_by']";

const columnClasses = (look?: ColumnLook): string =>
  cn(look?.pinned && `pinned-${look.pinned}`, look?.className);

const rowId = (row: Identified): string => String(row.id);

/** Every list's table. Its header stays in view, and on a phone each row becomes a card. */
export function DataTable<Row extends Identified>({
  label,
  columns,
  rows,
  stale = false,
  className,
  ...options
}: DataTableProps<Row>): ReactElement {
  const table = useTable({ features, columns, data: rows, getRowId: rowId });
  const sortable = table.getFlatHeaders().some(({ column }) => column.getCanSort());

  usePageKeys((event) => {
    if (!options.onOpen || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
    event.preventDefault();
    focusRow(event.key === "ArrowDown" ? 1 : -1);
  });

  return (
    <div className={cn("md:min-h-0 md:overflow-auto md:rounded-md md:border md:bg-card", className)}>
      <Table aria-label={label} aria-busy={stale} className="max-md:block">
        <TableHeader className={sortable ? "max-md:static max-md:block" : "max-md:hidden"}>
          <tr className={SORT_STRIP}>
            {table.getFlatHeaders().map((header) => {
              const { column } = header;
              const sorted = column.getIsSorted() !== false;
              const title = <table.FlexRender header={header} />;
              const toggle = (): void => table.setSorting(sorted ? [] : [{ id: column.id, desc: false }]);
              return (
                <TableHead
                  key={header.id}
                  aria-sort={sorted ? "ascending" : undefined}
                  className={cn(
                    columnClasses(column.columnDef.meta),
                    column.getCanSort() ? "max-md:h-auto max-md:border-0 max-md:p-0" : "max-md:hidden",
                  )}
                >
                  {column.getCanSort() ? <SortButton {...{ sorted, toggle, title }} /> : title}
                </TableHead>
              );
            })}
          </tr>
        </TableHeader>
        <tbody className={stale ? "data-rows opacity-50" : "data-rows"}>
          <DataRows rows={table.getRowModel().rows} columns={table.getAllLeafColumns()} {...options} />
        </tbody>
      </Table>
    </div>
  );
}

type SortButtonProps = { title: ReactNode; sorted: boolean; toggle: () => void };

function SortButton({ title, sorted, toggle }: SortButtonProps): ReactElement {
  const Icon = sorted ? ArrowDownAZ : ChevronsUpDown;
  return (
    <button
      type="button"
      className={cn(
        "inline-flex h-7 items-center gap-1 hover:text-foreground max-md:h-11",
        sorted && "text-primary-strong",
      )}
      onClick={toggle}
    >
      {title}
      <Icon className="size-3" />
    </button>
  );
}
