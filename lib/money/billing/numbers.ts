import { and, eq, max } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { invoices } from "@/db/schema/billing";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Day } from "@/lib/values/day";
import { ACCOUNTS } from "./inputs";
import { financialYear, formatNumber, LONGEST_NUMBER, type Series, seriesName } from "./series";

/** Null when the series has issued nothing that year. */
export async function lastSerial(db: Db, pattern: string, year: number): Promise<number | null> {
  const [found] = await db
    .select({ serial: max(invoices.serial) })
    .from(invoices)
    .where(and(eq(invoices.year, year), eq(invoices.series, seriesName(pattern, year))));
  return found?.serial ?? null;
}

/** By `seriesName`. */
export type LastSerials = Record<string, number | null>;

/** How far each series has got this financial year. */
export const listLastSerials = query({
  ...ACCOUNTS,
  input: z.object({}),
  async run({ db }): Promise<LastSerials> {
    const rows = await db
      .select({ series: invoices.series, last: max(invoices.serial) })
      .from(invoices)
      .where(eq(invoices.year, financialYear(today())))
      .groupBy(invoices.series);
    return Object.fromEntries(rows.map(({ series, last }) => [series, last]));
  },
});

export type Numbered = { number: string; series: string; year: number; serial: number };

/** Under `lockBilling`. It counts from the stored rows and not from a sequence, so a failed save leaves no gap. */
export async function nextNumber(db: Db, { pattern, start, startYear }: Series, day: Day): Promise<Numbered> {
  const year = financialYear(day);
  const last = await lastSerial(db, pattern, year);
  const serial = last === null ? (year === startYear ? start : 1) : last + 1;
  const number = formatNumber(pattern, year, serial);
  if (number.length > LONGEST_NUMBER) {
    throw new Refusal(
      "conflict",
      `${number} is longer than GST allows. Start a new series in the billing set-up.`,
    );
  }
  return { number, series: seriesName(pattern, year), year, serial };
}
