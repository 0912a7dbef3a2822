import type { ReactElement } from "react";
import "./paper-table.css";

export type PaperColumn<Row> = {
  heading: string;
  text: (row: Row) => string | null;
  /** A `title` heads its row on a phone, and `words` may wrap. The rest are figures. */
  kind?: "title" | "words";
};

type Props<Row> = {
  label: string;
  columns: PaperColumn<Row>[];
  rows: Row[];
  /** Words that take the place of a row's cells from this column on. */
  instead?: { from: number; text: (row: Row) => string | null };
};

/** On paper its headings repeat on each page and no row is split. On a phone each row is a few labelled lines. */
export function PaperTable<Row>({ label, columns, rows, instead }: Props<Row>): ReactElement {
  return (
    <table aria-label={label} className="paper-table">
      <thead>
        <tr>
          <th>#</th>
          {columns.map(({ heading, kind }) => (
            <th key={heading} data-kind={kind}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => {
          const note = instead?.text(row);
          const shown = note ? columns.slice(0, instead?.from) : columns;
          return (
            <tr key={index}>
              <td>{index + 1}</td>
              {shown.map(({ heading, text, kind }) => (
                <td key={heading} data-label={heading} data-kind={kind}>
                  {text(row)}
                </td>
              ))}
              {note && <td colSpan={columns.length - shown.length}>{note}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
