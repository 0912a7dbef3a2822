import { workbookChunks } from "@/lib/platform/sheets/workbook";
import { STATEMENT_TITLES, type Statement, type StatementRow, totalRow } from "./statement";

export function statementWorkbook(statement: Statement): AsyncGenerator<Uint8Array> {
  async function* pieces(): AsyncGenerator<StatementRow[]> {
    yield statement.rows;
    yield [totalRow(statement)];
  }
  return workbookChunks<StatementRow>({
    name: STATEMENT_TITLES[statement.kind],
    columns: statement.columns.map(({ key, heading, kind }) => ({
      heading,
      kind,
      width: kind === "text" ? 24 : Math.max(13, heading.length + 3),
      value: (row) => row[key] ?? null,
    })),
    pieces: pieces(),
  });
}
