"use client";

import { type RowData, useTable } from "@tanstack/react-table";
import { ArrowDownAZ, ChevronsUpDown } from "lucide-react";
import type { KeyboardEvent, MouseEvent, ReactElement, ReactNode } from "react";
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from "@/components/ui/table";
import { cn } from "@/components/ui/utils";
import { type Column, type ColumnLook, features } from "./columns";
import { focusRow, usePageKeys } from "./keyboard";

type DataTableProps<Row extends RowData> = {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** Dims the rows while newer ones are on their way. */
  stale?: boolean;
  /** Makes rows open on a click, or with the arrow keys and Enter. */
  onOpen?: (row: Row) => void;
  /** What it returns for a row, such as an inline form, takes the place of that row's cells. */
  editor?: (row: Row) => ReactNode;
  className?: string;
};

const PINS = { left: "md:sticky md:left-0", right: "md:sticky md:right-0" };

const CARD_PLACES = {
  title: "max-md:order-first max-md:col-span-full max-md:mr-8 max-md:font-medium max-md:text-base",
  corner: "max-md:absolute max-md:top-4 max-md:right-4",
  foot: "max-md:order-last max-md:col-span-full",
  hidden: "max-md:hidden",
  line: "max-md:empty:hidden max-md:before:block max-md:before:font-normal max-md:before:text-muted-foreground max-md:before:text-xs max-md:before:content-[attr(data-label)]",
};

// Cards have no headings, so on a phone only those that sort are shown, in a line above.
const SORT_STRIP =
  "max-md:flex max-md:flex-wrap max-md:items-center max-md:gap-x-4 max-md:px-1 max-md:before:text-muted-foreground max-md:before:text-xs max-md:before:content-['Sort_by']";

const columnClasses = (look?: ColumnLook): string => cn(look?.pinned && PINS[look.pinned], look?.className);

const rowId = (row: { id: number | string }): string => String(row.id);

/** Every list's table. Its header stays in view, and on a phone each row becomes a card. */
export function DataTable<Row extends { id: number | string }>({
  label,
  columns,
  rows,
  stale = false,
  onOpen,
  editor,
  className,
}: DataTableProps<Row>): ReactElement {
  const table = useTable({ features, columns, data: rows, getRowId: rowId });
  const sortable = table.getFlatHeaders().some(({ column }) => column.getCanSort());

  usePageKeys((event) => {
    if (!onOpen || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
    event.preventDefault();
    focusRow(event.key === "ArrowDown" ? 1 : -1);
  });

  function handleClick(event: MouseEvent, row: Row): void {
    const target = event.target as Element;
    const onControl = !event.currentTarget.contains(target) || target.closest("a, button, input, label");
    if (!onControl && window.getSelection()?.isCollapsed) onOpen?.(row);
  }

  function handleKey(event: KeyboardEvent, row: Row): void {
    if (event.key !== "Enter" || event.target !== event.currentTarget) return;
    event.preventDefault();
    onOpen?.(row);
  }

  function editorCell(row: Row): ReactElement | undefined {
    const form = editor?.(row);
    if (!form) return undefined;
    return (
      <TableCell
        colSpan={columns.length}
        className="max-md:col-span-full max-md:h-auto max-md:border-0 max-md:p-0"
      >
        {form}
      </TableCell>
    );
  }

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
        <TableBody className={cn("transition-opacity max-md:grid max-md:gap-2", stale && "opacity-50")}>
          {table.getRowModel().rows.map((row) => (
            <TableRow
              key={row.id}
              className="max-md:relative max-md:grid max-md:grid-cols-2 max-md:gap-x-3 max-md:gap-y-2 max-md:rounded-md max-md:border max-md:p-3 scroll-mt-9 focus-visible:bg-primary-tint focus-visible:-outline-offset-2 has-[[data-selects-row][data-state=checked]]:bg-primary-tint"
              {...(onOpen && {
                "data-openable": true,
                tabIndex: -1,
                onClick: (event) => handleClick(event, row.original),
                onKeyDown: (event) => handleKey(event, row.original),
              })}
            >
              {editorCell(row.original) ??
                row.getAllCells().map((cell) => {
                  const { header, meta } = cell.column.columnDef;
                  return (
                    <TableCell
                      key={cell.id}
                      data-label={typeof header === "string" ? header : undefined}
                      className={cn(
                        "max-md:h-auto max-md:min-w-0 max-md:border-0 max-md:p-0 md:whitespace-nowrap md:bg-inherit",
                        CARD_PLACES[meta?.card ?? "line"],
                        columnClasses(meta),
                      )}
                    >
                      <table.FlexRender cell={cell} />
                    </TableCell>
                  );
                })}
            </TableRow>
          ))}
        </TableBody>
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
