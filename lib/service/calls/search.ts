import { and, inArray, or, type SQL, sql } from "drizzle-orm";
import { calls, wideText } from "@/db/schema/calls";
import { numbersOf } from "@/lib/directory/customers/own-numbers";
import { escapeLike } from "@/lib/values/like";
import { normalisePhone, phoneDigits } from "@/lib/values/phone";

/** Room for several hundred call numbers, one to a line, in an address. */
export const MAX_SEARCH_LENGTH = 12_000;
/** Each word costs an index look-up. A text with more is looked for as one piece. */
export const MAX_WORDS = 16;

type Match = (term: string) => SQL | undefined;

const holds = (text: SQL, term: string): SQL => sql`${text} like lower(${`%${escapeLike(term)}%`})`;
const inAnyField: Match = (term) => holds(wideText, term);
const inNumbersOrName: Match = (term) => and(holds(sql`${calls.searchText}`, term), inAnyField(term));

export function anyWholeNumber(terms: string[]): SQL | undefined {
  const lowered = sql.join(
    terms.map((term) => sql`lower(${term})`),
    sql`, `,
  );
  const phones = terms.flatMap((term) => normalisePhone(term) ?? []);
  return or(sql`lower(${calls.callNumber}) in (${lowered})`, inArray(calls.contactNumber, phones));
}

/** Several lines are whole call numbers or mobiles. One line may also be part of a phone, however it is spaced. */
function byLines(search: string, matchLine: Match): SQL | undefined {
  const lines = search.split("\n").flatMap((line) => line.trim() || []);
  if (lines.length > 1) return anyWholeNumber(lines);
  const asPhone = phoneDigits(search.replace(/^\+91/, ""));
  return or(matchLine(search), asPhone && asPhone !== search ? inNumbersOrName(asPhone) : undefined);
}

function wordsOf(line: string): string[] {
  // Mobiles are stored without their country code. Before one of its halves, the code is a word to leave out.
  const words = new Set(line.replace(/(?<=^|\s)\+91\s+(?=\d{3})/g, "").match(/[^\s,;]+/g));
  return words.size === 0 || words.size > MAX_WORDS ? [line] : [...words];
}

function hasWord(word: string): SQL | undefined {
  const phone = normalisePhone(word);
  return or(inAnyField(word), phone && phone !== word ? inNumbersOrName(phone) : undefined);
}

/** The text as one piece, in any part of a mobile, WhatsApp number, call number, name or serial. */
export function numberCondition(search: string): SQL | undefined {
  return byLines(search, inNumbersOrName);
}

function onOwnNumbers(line: string): SQL | undefined {
  const mobile = normalisePhone(line);
  return mobile ? sql`${calls.contactNumber} = any (${sql.raw(numbersOf(`'${mobile}'`))})` : undefined;
}

/**
 * Every word, in any order, as any part of those fields or of the address, route or pincode. A whole mobile also finds
 * the calls on that customer's other numbers.
 */
export function searchCondition(search: string): SQL | undefined {
  return byLines(search, (line) => or(and(...wordsOf(line).map(hasWord)), onOwnNumbers(line)));
}

/** A trigram index needs three letters or digits together. Without them, a search reads every call. */
export function isIndexed(search: string): boolean {
  return /[\p{L}\p{M}\p{N}]{3}/u.test(search);
}
