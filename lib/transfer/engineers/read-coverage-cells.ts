import { tidyName } from "@/lib/directory/masters/spelling";
import { MOST_A_DAY, MOST_LISTED, type NamedCoverage } from "@/lib/service/coverage/named";
import { readPincodes } from "@/lib/service/coverage/read-pincodes";
import { WEEKDAYS } from "@/lib/service/coverage/wording";
import { latinDigits, PLACEHOLDER } from "@/lib/transfer/imports/reader/cells";
import { excerpt } from "@/lib/transfer/imports/reader/table";
import { formatCount, SHORT_TEXT, textFault } from "@/lib/values/text";
import type { WrittenCoverage } from "./roster";

export type CoverageColumn = keyof NamedCoverage;

/** What a cell says, or what is wrong with it. */
type Reading = WrittenCoverage | string;

const ANY = /^(\*|सभी|(all|any|every) ?(where|thing|products?|brands?|areas?|routes?|pin ?codes?)?)$/i;
const NO_DAY_OFF = /^(no|none|nil|no off)$/i;
const HINDI_WEEKDAYS = ["सोमवार", "मंगलवार", "बुधवार", "गुरुवार", "शुक्रवार", "शनिवार", "रविवार"];
/** Not the slash of `Sector 5/6`. */
const BETWEEN_PLACES = /(?<=[\p{L}\p{M}]{3}) ?\/ ?(?=\p{L})| \/ /u;

const entriesOf = (text: string): string[] =>
  text
    .split(/[,;|\n]/)
    .map(tidyName)
    .filter(Boolean);

function readNames(column: "products" | "brands", text: string): Reading {
  if (ANY.test(text)) return { [column]: [] };
  const names = entriesOf(text);
  const odd = names.length === 0 ? text : names.find((name) => !/\p{L}/u.test(name) || name.startsWith("#"));
  return odd ? `"${excerpt(odd)}" is not a name` : { [column]: names };
}

function readPincodeCell(text: string): Reading {
  if (ANY.test(text)) return { pincodes: [] };
  const read = readPincodes(latinDigits(text));
  if ("fault" in read) return excerpt(read.fault);
  return read.pincodes.length > 0 ? read : `"${excerpt(text)}" holds no pincode`;
}

/** A column headed Area holds names, pincodes, or both. */
function readRoutes(text: string): Reading {
  if (ANY.test(text)) return { routes: [] };
  if (!/\p{L}/u.test(text.replace(/e\+|to/gi, "")) && /\d{3}/.test(text)) return readPincodeCell(text);
  const entries = entriesOf(text).flatMap((entry) => entry.split(BETWEEN_PLACES));
  if (entries.length === 0 || text.startsWith("#")) return `"${excerpt(text)}" is not a name`;
  const pincodes = entries.filter((entry) => /^[1-9]\d{5}$/.test(entry));
  const routes = entries.filter((entry) => !pincodes.includes(entry));
  return pincodes.length > 0 ? { pincodes, routes } : { routes };
}

function readCapacity(text: string): Reading {
  const digits = /^(\d{1,3})(?:[.,]0{1,2})?(?: ?(?:calls?|jobs?|visits?))?$/i.exec(latinDigits(text))?.[1];
  if (digits && Number(digits) <= MOST_A_DAY) return { dailyCapacity: Number(digits) };
  return `"${excerpt(text)}" is not a whole number from 0 to ${MOST_A_DAY}`;
}

/** By name only, since people count from Sunday as often as from Monday. */
function readWeekdays(text: string): Reading {
  const words = text
    .toLowerCase()
    .split(/[\s,;|/&+.]+/)
    .filter((word) => !/^(and|every|off|)$/.test(word));
  const weeklyOff = words.map((word) => {
    const fits = (name = ""): boolean => word.length > 1 && `${name.toLowerCase()}s`.startsWith(word);
    return WEEKDAYS.findIndex((name, index) => fits(name) || fits(HINDI_WEEKDAYS[index])) + 1;
  });
  return words.length === 0 || weeklyOff.includes(0)
    ? `"${excerpt(text)}" is not a weekday such as Sunday or Sun`
    : { weeklyOff };
}

const READERS: Record<CoverageColumn, [label: string, read: (text: string) => Reading]> = {
  pincodes: ["Pincodes", readPincodeCell],
  routes: ["Routes", readRoutes],
  products: ["Products", (text) => readNames("products", text)],
  brands: ["Brands", (text) => readNames("brands", text)],
  dailyCapacity: ["Calls a day", readCapacity],
  weeklyOff: ["Weekly off", readWeekdays],
};

function listFault(list: (string | number)[]): string | null | undefined {
  if (list.length > MOST_LISTED) return `Must have at most ${formatCount(MOST_LISTED)} entries`;
  return list.map((entry) => textFault(String(entry), SHORT_TEXT)).find(Boolean);
}

/** The parts of a coverage that a row fills in, or the first fault among them. */
export function readCoverageCells(cell: (column: CoverageColumn) => string): WrittenCoverage | string {
  const coverage: WrittenCoverage = {};
  for (const column of Object.keys(READERS) as CoverageColumn[]) {
    const [label, read] = READERS[column];
    const text = cell(column);
    if (column === "weeklyOff" && NO_DAY_OFF.test(text)) coverage.weeklyOff = [];
    else if (text !== "" && !PLACEHOLDER.test(text)) {
      const reading = read(text);
      if (typeof reading === "string") return `${label}: ${reading}`;
      const pincodes = reading.pincodes && { pincodes: [...(coverage.pincodes ?? []), ...reading.pincodes] };
      Object.assign(coverage, reading, pincodes);
      const fault = Object.values(coverage).filter(Array.isArray).map(listFault).find(Boolean);
      if (fault) return `${label}: ${fault}`;
    }
  }
  // "All" under one heading, with no area under the other, means anywhere.
  const areas = [coverage.pincodes, coverage.routes].filter((list) => list !== undefined);
  return areas.length > 0 && areas.flat().length === 0 ? { ...coverage, pincodes: [], routes: [] } : coverage;
}
