import { inArray, or, type SQL, sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { escapeLike } from "@/lib/values/like";
import { normalisePhone, phoneDigits } from "@/lib/values/phone";

/** Room for several hundred call numbers, one to a line, in an address. */
export const MAX_SEARCH_LENGTH = 12_000;

function containing(term: string): SQL {
  return sql`${calls.searchText} like lower(${`%${escapeLike(term)}%`})`;
}

function anyWholeNumber(terms: string[]): SQL | undefined {
  const lowered = sql.join(
    terms.map((term) => sql`lower(${term})`),
    sql`, `,
  );
  const phones = terms.flatMap((term) => normalisePhone(term) ?? []);
  return or(sql`lower(${calls.callNumber}) in (${lowered})`, inArray(calls.contactNumber, phones));
}

/** One line matches any part of the searched fields. Several lines are whole call numbers or mobiles. */
export function numberCondition(search: string): SQL | undefined {
  const lines = search.split("\n").flatMap((line) => line.trim() || []);
  if (lines.length > 1) return anyWholeNumber(lines);
  const asPhone = phoneDigits(search.replace(/^\+91/, ""));
  return or(containing(search), asPhone && asPhone !== search ? containing(asPhone) : undefined);
}

export const searchCondition = numberCondition;
