import { z } from "zod";
import type { Db } from "@/db/connection";
import { lockMasterLists, selectMasters } from "@/lib/directory/masters/records";
import { slotOf } from "@/lib/money/rates/precedence";
import {
  AMOUNT_KINDS,
  describeAmounts,
  describeScope,
  gives,
  type NewRate,
  RATE_LABELS,
  SCOPE_KINDS,
} from "@/lib/money/rates/rate";
import { lockRates, scopeNamer } from "@/lib/money/rates/read-rates";
import { rateJudge, storeRates } from "@/lib/money/rates/store-rates";
import { ADMIN } from "@/lib/platform/access/actor";
import { command, query } from "@/lib/platform/access/operation";
import { numericDate, provenOrder } from "@/lib/transfer/imports/reader/dates";
import { sheetRowInput } from "@/lib/transfer/small-sheets/inputs";
import type { SheetRow } from "@/lib/transfer/small-sheets/sheet-row";
import { type Reading, readRateRow } from "./read-rate-row";
import { MAX_RATE_ROWS, RATE_COLUMNS, type RateImportReport } from "./sheet";

const LISTED = 200;

const sheetInput = z.object({ rows: z.array(sheetRowInput(RATE_COLUMNS.length)).max(MAX_RATE_ROWS) });

type Line = { line: number; rate: NewRate };

async function readingOf(db: Db, rows: SheetRow[]): Promise<Reading> {
  const masters = {} as Reading["masters"];
  for (const kind of SCOPE_KINDS) masters[kind] = await selectMasters(db, kind);
  const dates = rows.flatMap(({ cells }) => numericDate(cells[RATE_COLUMNS.indexOf("from")] ?? "") ?? []);
  const proofs = new Set(dates.map(provenOrder));
  return {
    masters,
    dateOrder: proofs.has("monthFirst") && !proofs.has("dayFirst") ? "monthFirst" : "dayFirst",
  };
}

/** Of two rows that give one amount for the same calls and day, each would correct the other at every import. */
function readLines(
  rows: SheetRow[],
  reading: Reading,
): { lines: Line[]; rejected: RateImportReport["rejected"] } {
  const lines: Line[] = [];
  const rejected: RateImportReport["rejected"] = [];
  const taken = new Map<string, number>();
  for (const row of rows) {
    const { line } = row;
    const rate = readRateRow(row, reading);
    if (typeof rate === "string") {
      rejected.push({ line, reason: rate });
      continue;
    }
    const kinds = AMOUNT_KINDS.filter((kind) => gives(rate, kind));
    const clash = kinds.find((kind) => taken.has(slotOf(rate, kind)));
    if (clash) {
      const reason = `Line ${taken.get(slotOf(rate, clash))} already gives the ${RATE_LABELS[clash]} for these calls from that day`;
      rejected.push({ line, reason });
    } else {
      for (const kind of kinds) taken.set(slotOf(rate, kind), line);
      lines.push({ line, rate });
    }
  }
  return { lines, rejected };
}

async function judgeSheet(db: Db, rows: SheetRow[]): Promise<{ news: NewRate[]; report: RateImportReport }> {
  const { lines, rejected } = readLines(rows, await readingOf(db, rows));
  const judge = await rateJudge(
    db,
    lines.map(({ rate }) => rate),
  );
  const news = lines.map((line) => ({ ...line, ...judge(line.rate) })).filter(({ twin }) => !twin);
  const corrections = news.filter(({ corrects }) => corrects);
  const namesOf = await scopeNamer(db);
  const added = [...corrections, ...news.filter(({ corrects }) => !corrects)]
    .slice(0, LISTED)
    .map(({ line, rate, corrects }) => {
      return {
        line,
        corrects,
        from: rate.from,
        scope: describeScope(namesOf(rate)),
        amounts: describeAmounts(rate),
      };
    });
  const counts = {
    added: news.length - corrections.length,
    corrected: corrections.length,
    known: lines.length - news.length,
    rejected: rejected.length,
  };
  return {
    news: news.map(({ rate }) => rate),
    report: { counts, added, rejected: rejected.slice(0, LISTED) },
  };
}

export const previewRateImport = query({
  roles: ADMIN,
  duty: "accounts",
  input: sheetInput,
  lane: "long",
  run: async ({ db, input }): Promise<RateImportReport> => (await judgeSheet(db, input.rows)).report,
});

/** Skips what the rates already say, so the same file twice adds nothing. No call is repriced. */
export const importRates = command({
  roles: ADMIN,
  duty: "accounts",
  keyedAs: "importRates",
  input: sheetInput,
  lane: "long",
  async run({ db, actor, input }): Promise<RateImportReport["counts"]> {
    await lockMasterLists(db);
    await lockRates(db);
    const { news, report } = await judgeSheet(db, input.rows);
    await storeRates(db, actor, news);
    return report.counts;
  },
});
