import { type SQL, sql } from "drizzle-orm";
import { type AnyPgColumn, date, integer, numeric, timestamp } from "drizzle-orm/pg-core";

// Column builders keep their inferred types: Drizzle derives every row type from them.
export const id = () => integer().primaryKey().generatedByDefaultAsIdentity();
export const day = () => date({ mode: "string" });
export const money = () => numeric({ precision: 14, scale: 2 });
export const instant = () => timestamp({ withTimezone: true });
export const createdAt = () => instant().notNull().defaultNow();

export function isPhone(column: AnyPgColumn): SQL {
  return sql`${column} ~ '^[0-9]{10}$'`;
}

export function isTrimmedText(column: AnyPgColumn): SQL {
  return sql`${column} = btrim(${column}) and ${column} <> ''`;
}
