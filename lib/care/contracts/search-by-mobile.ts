import { type SQL, sql } from "drizzle-orm";
import { numbersOf } from "@/lib/directory/customers/own-numbers";
import { normalisePhone } from "@/lib/values/phone";

/** A whole mobile also finds the rows on that customer's other numbers, and may be a serial. Null for other text. */
export function searchByMobile(search: string, mobile: SQL, serial: SQL): SQL | null {
  const number = normalisePhone(search);
  return number
    ? sql`(${mobile} = any (${sql.raw(numbersOf(`'${number}'`))}) or ${serial} = ${search})`
    : null;
}
