import { z } from "zod";
import { readListedRates } from "@/lib/money/rates/list-rates";
import { AMOUNT_KINDS, type NamedRate, RATE_LABELS, type ScopeKind, without } from "@/lib/money/rates/rate";
import { ADMIN } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { type Column, workbookChunks } from "@/lib/platform/sheets/workbook";
import { RATE_COLUMNS, type RateColumn } from "./sheet";

/** Every dated rate, without what was removed or corrected. */
export const exportRates = query({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({}),
  async run({ db }): Promise<NamedRate[]> {
    const standing = (await readListedRates(db)).filter(
      ({ state }) => state !== "removed" && state !== "corrected",
    );
    return standing.map((rate) =>
      without(
        rate,
        AMOUNT_KINDS.filter((kind) => (rate.until[kind] ?? rate.from) < rate.from),
      ),
    );
  },
});

const KINDS: Partial<Record<RateColumn, Column<NamedRate>["kind"]>> = {
  from: "day",
  serviceCharge: "money",
  incentive: "money",
  withinDays: "count",
  commission: "money",
  commissionPercent: "count",
};

export function rateWorkbook(rates: NamedRate[]): AsyncGenerator<Uint8Array> {
  async function* pieces(): AsyncGenerator<NamedRate[]> {
    yield rates;
  }
  const columns = RATE_COLUMNS.map(
    (column): Column<NamedRate> => ({
      heading: RATE_LABELS[column],
      kind: KINDS[column] ?? "text",
      width: column in KINDS ? 15 : 22,
      value: (rate) =>
        column in KINDS ? rate[column as Exclude<RateColumn, ScopeKind>] : rate.names[column as ScopeKind],
    }),
  );
  return workbookChunks({ name: "Rates", columns, pieces: pieces() });
}
