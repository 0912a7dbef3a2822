import { HEADER_SEARCH_ROWS } from "@/lib/transfer/imports/reader/limits";
import type { Row, Table } from "@/lib/transfer/imports/reader/table";

const PERSON = "(?:service|field)?(?:engineer|engg|eng|technician|tech|mechanic|employee|staff)s?";
const NUMBER = "(?:no|num|number)?";
const WORK = "(?:call|job|visit)s?";

const covered = (what: string): string =>
  `(?:service|serviceable|assigned|covered|work(?:ing)?)?(?:${what})(?:covered|served|handled|assigned|list|names?)?`;

/** For each column, the likeliest heading first. They are matched without case, spaces or punctuation. */
const SYNONYMS = {
  name: [`${PERSON}(?:full)?name|nameof(?:the)?${PERSON}`, "(?:full)?name|नाम", PERSON],
  phone: [
    `${PERSON}(?:mobile|mob|phone|contact)${NUMBER}`,
    `(?:mobile(?:phone)?|mob|cell(?:phone)?)${NUMBER}1?|मोबाइल(?:नंबर)?`,
    `(?:phone|ph|contact|telephone|tel)${NUMBER}1?`,
    `whatsapp${NUMBER}`,
  ],
  city: [`(?:${PERSON})?(?:city|town|citytown)|शहर`, "(?:base)?location|place|district"],
  pincodes: [covered("pincodes?|pins?|post(?:al)?codes?|zip(?:codes?)?|areapincodes?"), "पिनकोड"],
  routes: [covered("routes?|areas?|localit(?:y|ies)|territor(?:y|ies)|beats?"), "zones?|coverage|क्षेत्र|इलाका"],
  products: [
    covered("products?|appliances?|product(?:types?|categor(?:y|ies)|groups?|skills?)"),
    "skills?(?:sets?)?|speciali[sz]ation|special(?:i?ty|i?ties)|expertise|उत्पाद",
  ],
  brands: [covered("brands?|makes?"), "ब्रांड"],
  dailyCapacity: [
    `(?:max(?:imum)?|noof)?${WORK}(?:(?:a|per|each)?day|daily)|(?:max(?:imum)?)?(?:daily|perday)${WORK}`,
    `(?:daily|perday)?(?:${WORK})?(?:capacity|limit)(?:(?:a|per)?day)?|max(?:imum)?${WORK}`,
  ],
  weeklyOff: [
    "week(?:ly)?(?:days?)?(?:offs?|holidays?)(?:days?)?|days?off|offdays?|restdays?",
    "woff|off|holiday|छुट्टी",
  ],
};

export type Columns = Record<keyof typeof SYNONYMS, number>;
export type Headed = { table: Table; header: Row; columns: Columns };

/** A column that is not there is at -1. */
function findColumns({ cells }: Row): Columns {
  const keys = cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{M}\d]/gu, ""));
  function find(synonyms: string[]): number {
    const patterns = synonyms.map((synonym) => new RegExp(`^(?:${synonym})$`));
    const places = patterns.map((pattern) => keys.findIndex((key) => pattern.test(key)));
    return places.find((place) => place >= 0) ?? -1;
  }
  const places = Object.entries(SYNONYMS).map(([column, synonyms]) => [column, find(synonyms)]);
  return Object.fromEntries(places) as Columns;
}

/** The first row that heads both names and mobiles, on a sheet named for engineers if there is one. */
export function findHeadings(tables: Table[]): Headed | undefined {
  const headed = tables.flatMap((table) => {
    const top = table.rows.slice(0, HEADER_SEARCH_ROWS);
    const candidates = top.map((header) => ({ table, header, columns: findColumns(header) }));
    return candidates.find(({ columns }) => columns.name >= 0 && columns.phone >= 0) ?? [];
  });
  return headed.find(({ table }) => /engineer|technician/i.test(table.sheet ?? "")) ?? headed[0];
}
