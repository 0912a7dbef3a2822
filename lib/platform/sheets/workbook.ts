import { type CellKind, type CellValue, cellXml, columnLetters, escapeText, STYLES } from "./cells";
import { zipChunks } from "./zip";

export type Column<Row> = { heading: string; kind: CellKind; width: number; value: (row: Row) => CellValue };
export type Sheet<Row> = {
  name: string;
  columns: Column<Row>[];
  pieces: AsyncIterable<Row[]> | Iterable<Row[]>;
};

/** A sheet whose kind of row no longer matters. */
export type AnySheet = { name: string; xml: AsyncGenerator<string> };

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const PART_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

function relationships(...targets: [type: string, target: string][]): string {
  const links = targets.map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join("")}</Relationships>`;
}

const sheetPath = (index: number): string => `worksheets/sheet${index + 1}.xml`;

function fixedParts(names: string[]): Record<string, string> {
  const paths = names.map((_, index) => sheetPath(index));
  const tabs = names.map(
    (name, index) => `<sheet name="${escapeText(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  return {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${PART_TYPE}.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${PART_TYPE}.styles+xml"/>
${paths.map((path) => `<Override PartName="/xl/${path}" ContentType="${PART_TYPE}.worksheet+xml"/>`).join("")}
</Types>`,
    "_rels/.rels": relationships(["officeDocument", "xl/workbook.xml"]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">
<bookViews><workbookView/></bookViews>
<sheets>${tabs.join("")}</sheets>
</workbook>`,
    "xl/_rels/workbook.xml.rels": relationships(
      ...paths.map((path): [string, string] => ["worksheet", path]),
      ["styles", "styles.xml"],
    ),
    "xl/styles.xml": `<styleSheet xmlns="${MAIN}">${STYLES}</styleSheet>`,
  };
}

const FROZEN_HEADINGS = `<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>`;

async function* sheetXml<Row>({ columns, pieces }: Sheet<Row>): AsyncGenerator<string> {
  const lettered = columns.map((column, index) => ({ ...column, letters: columnLetters(index) }));
  const widths = columns.map(
    ({ width }, index) => `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  const headings = lettered.map(({ letters, heading }) => cellXml(`${letters}1`, "heading", heading));
  yield `${DECLARATION}<worksheet xmlns="${MAIN}">${FROZEN_HEADINGS}<cols>${widths.join("")}</cols><sheetData><row r="1">${headings.join("")}</row>`;

  let line = 1;
  for await (const rows of pieces) {
    let xml = "";
    for (const row of rows) {
      xml += `<row r="${++line}">`;
      for (const { letters, kind, value } of lettered) xml += cellXml(letters + line, kind, value(row));
      xml += "</row>";
    }
    yield xml;
  }

  // Otherwise Excel flags every phone and serial as a number stored as text.
  const everything = `A1:${columnLetters(columns.length - 1)}${line}`;
  yield `</sheetData><ignoredErrors><ignoredError sqref="${everything}" numberStoredAsText="1"/></ignoredErrors></worksheet>`;
}

export const sheetOf = <Row>(sheet: Sheet<Row>): AnySheet => ({ name: sheet.name, xml: sheetXml(sheet) });

/** The bytes of an `.xlsx` file, holding no more than one piece of rows at a time. */
export function workbookOfSheets(sheets: AnySheet[]): AsyncGenerator<Uint8Array> {
  const fixed = fixedParts(sheets.map(({ name }) => name));
  return zipChunks([
    ...Object.entries(fixed).map(([name, xml]) => ({ name, text: [DECLARATION + xml] })),
    ...sheets.map(({ xml }, index) => ({ name: `xl/${sheetPath(index)}`, text: xml })),
  ]);
}

export const workbookChunks = <Row>(sheet: Sheet<Row>): AsyncGenerator<Uint8Array> =>
  workbookOfSheets([sheetOf(sheet)]);
