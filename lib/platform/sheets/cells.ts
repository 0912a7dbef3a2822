import { formatDay } from "@/lib/values/day";

/** An instant is given as the reader's clock shows it, `2026-04-03 18:00:00`, since a cell has no zone. */
export type CellKind = "text" | "day" | "instant" | "money" | "count";
export type CellValue = string | number | null;

/** Positions in the `cellXfs` list of `STYLES`. */
const STYLE = { count: 0, heading: 1, text: 2, day: 3, money: 4, instant: 5 } as const;

// Formats 49 and 4 are built in: text, and two decimals grouped as the reader's locale groups them.
export const STYLES = `<numFmts count="2"><numFmt numFmtId="164" formatCode="dd\\/mm\\/yyyy"/><numFmt numFmtId="165" formatCode="dd\\/mm\\/yyyy\\ hh:mm"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="6">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="4" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="165" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>`;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const NOT_IN_XML = "[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]";
// An underscore is escaped too where it would start something that reads as `_xHHHH_`.
const ESCAPED = new RegExp(`[&<>"]|${NOT_IN_XML}|_(?=x[\\da-f]{1,4}(?:_|${NOT_IN_XML}))`, "gi");

const MAY_NEED_ESCAPING = new RegExp(`[&<>"_]|${NOT_IN_XML}`);

export function escapeText(text: string): string {
  if (!MAY_NEED_ESCAPING.test(text)) return text;
  return text.replace(
    ESCAPED,
    (found) => ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

/** A, B, … Z, AA, AB, … */
export function columnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}

const FRAGILE_SPACE = /^ | $| {2}|[\n\t]/;
const DAY_ZERO = Date.parse("1899-12-30");
const DAY_MS = 86_400_000;
// Excel counts a 29 February 1900 and other programs do not, so they number earlier days differently.
const FIRST_AGREED_DAY = "1900-03-01";

function numberOf(kind: CellKind, text: string): string | number {
  if (kind !== "day" && kind !== "instant") return text;
  return (Date.parse(kind === "day" ? text : `${text.replace(" ", "T")}Z`) - DAY_ZERO) / DAY_MS;
}

export function cellXml(address: string, kind: CellKind | "heading", value: CellValue): string {
  if (value === null) return "";
  const text = String(value);
  if (kind === "text" || kind === "heading") {
    const tag = FRAGILE_SPACE.test(text) ? '<t xml:space="preserve">' : "<t>";
    return `<c r="${address}" s="${STYLE[kind]}" t="inlineStr"><is>${tag}${escapeText(text)}</t></is></c>`;
  }
  if (kind === "day" && text < FIRST_AGREED_DAY) return cellXml(address, "text", formatDay(text));
  if (kind === "instant" && text < FIRST_AGREED_DAY) return cellXml(address, "text", text);
  return `<c r="${address}" s="${STYLE[kind]}"><v>${numberOf(kind, text)}</v></c>`;
}
