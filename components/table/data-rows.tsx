import type { Column as TableColumn, Row as TableRow } from "@tanstack/react-table";
import { clsx } from "clsx";
import { type KeyboardEvent, type MouseEvent, memo, type ReactElement, type ReactNode } from "react";
import type { features } from "./columns";

export type Identified = { id: number | string };

export type RowOptions<Row> = {
  /** Makes rows open on a click, or with the arrow keys and Enter. */
  onOpen?: (row: Row) => void;
  /** What it returns for a row, such as an inline form, takes the place of that row's cells. */
  editor?: (row: Row) => ReactNode;
  /** Fills the same elements with the next page, which is far quicker than making new ones. Cells must hold no state. */
  reusesRows?: boolean;
};

type DataRowsProps<Row extends Identified> = RowOptions<Row> & {
  rows: TableRow<typeof features, Row>[];
  columns: TableColumn<typeof features, Row>[];
};

/** What a column's `cell` is given. It is called rather than mounted, so it may use no hook. */
type Draw<Row> = (cell: { row: { original: Row }; column: { id: string } }) => ReactNode;

function cellsOf<Row extends Identified>(column: TableColumn<typeof features, Row>) {
  const { header, meta: { card, pinned, className } = {}, cell } = column.columnDef;
  const label = card ? undefined : typeof header === "string" ? header : "";
  const classes = clsx(card && `card-${card}`, pinned && `pinned-${pinned}`, className) || undefined;
  return (row: { original: Row }): ReactElement => (
    <td key={column.id} data-label={label} className={classes}>
      {(cell as Draw<Row>)({ row, column })}
    </td>
  );
}

function Rows<Row extends Identified>({
  rows,
  columns,
  onOpen,
  editor,
  reusesRows,
}: DataRowsProps<Row>): ReactNode {
  const cells = columns.map(cellsOf);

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

  return rows.map((row, position) => {
    const form = editor?.(row.original);
    return (
      <tr
        key={reusesRows ? position : row.id}
        {...(onOpen && {
          "data-openable": true,
          tabIndex: -1,
          onClick: (event) => handleClick(event, row.original),
          onKeyDown: (event) => handleKey(event, row.original),
        })}
      >
        {form ? (
          <td colSpan={cells.length} className="col-span-full whitespace-normal">
            {form}
          </td>
        ) : (
          cells.map((cell) => cell(row))
        )}
      </tr>
    );
  });
}

/** Dimming a table, or opening a dialog over it, does not draw its cells again. */
export const DataRows = memo(Rows) as typeof Rows;
