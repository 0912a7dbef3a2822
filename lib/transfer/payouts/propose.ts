import { z } from "zod";
import type { Db } from "@/db/connection";
import { selectMasters } from "@/lib/directory/masters/records";
import { countFitting, guessTerms, type Sample } from "@/lib/money/claims/guess-terms";
import { type FoundCall, findCalls } from "@/lib/money/claims/matching";
import { PLAIN_TERMS } from "@/lib/money/claims/terms";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { columnKeys } from "../imports/choices";
import { storable } from "../imports/inputs";
import { MAX_COLUMNS } from "../imports/reader/limits";
import type { Row } from "../imports/reader/table";
import { isAlike } from "../imports/sources/recognise";
import { readSources } from "../imports/sources/remember";
import { brandIn } from "../imports/values/brands";
import { guessColumns, soundsNet, withExtras } from "./headings";
import { headed } from "./layout";
import {
  FIELD_LABELS,
  hasField,
  MONEY_FIELDS,
  type PayoutColumn,
  type PayoutSource,
  type Settings,
  withField,
} from "./plan";
import { planOf } from "./prepare";
import { cellsOf, readCallNumber, readMoney, readWritten, verdictOf } from "./read-line";
import { readPayoutSources } from "./sources";

/** `source` is set when the file is read just as that source's last one was. */
export type Proposal = {
  settings: Settings;
  brandId: number | null;
  source: string | null;
  cautions: string[];
};

type Found = Map<string, FoundCall>;

function commonest<Value>(values: Value[]): Value | undefined {
  const uses = (value: Value): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => uses(b) - uses(a))[0];
}

const numberAt = ({ cells }: Row, index: number): string => readCallNumber(cells[index] ?? "");

function samplesOf(rows: Row[], settings: Settings, found: Found): Sample[] {
  const plan = planOf(settings, rows);
  const isReadable = (row: Row): boolean =>
    MONEY_FIELDS.every((field) =>
      cellsOf(row, plan, field).every((cell) => readMoney(cell, plan.decimalMark) !== null),
    );
  return rows
    .filter((row) => isReadable(row) && verdictOf(cellsOf(row, plan, "status")[0] ?? "", plan) === "paid")
    .map((row) => ({
      ...readWritten(row, plan),
      claimed: found.get(readCallNumber(cellsOf(row, plan, "callNumber")[0] ?? ""))?.claimed ?? null,
    }));
}

function withTerms(columns: PayoutColumn[], rows: Row[], found: Found): Settings & { fitting: number } {
  const samples = samplesOf(rows, { columns, terms: PLAIN_TERMS, statuses: {} }, found);
  const terms = guessTerms(
    samples,
    soundsNet(columns.find(({ field }) => field === "amount")?.heading ?? ""),
  );
  return { columns, terms, statuses: {}, fitting: countFitting(samples, terms) };
}

/** Goes by the headings, and by the calls where the headings mislead or say nothing. */
function guessSettings(headings: string[], rows: Row[], found: Found): Settings {
  const holdsAmounts = (index: number): boolean => {
    const filled = rows.map(({ cells }) => cells[index] ?? "").filter(Boolean);
    return (
      filled.filter((cell) => (readMoney(cell, ".") ?? readMoney(cell, ",")) !== null).length * 2 >=
      filled.length
    );
  };
  let columns = guessColumns(headings, holdsAmounts);
  const hits = columns.map(({ field }, index) =>
    field && field !== "callNumber" ? 0 : rows.filter((row) => found.has(numberAt(row, index))).length,
  );
  const named = hits[columns.findIndex(({ field }) => field === "callNumber")] ?? 0;
  if (Math.max(...hits) > named * 2)
    columns = withField(columns, hits.indexOf(Math.max(...hits)), "callNumber");
  const free = hasField(columns, "amount")
    ? []
    : columns.flatMap(({ field }, at) => (!field && holdsAmounts(at) ? at : []));
  const tried = [
    columns,
    withExtras(columns, holdsAmounts),
    ...free
      .slice(-20)
      .reverse()
      .map((index) => withField(columns, index, "amount")),
  ];
  const [best] = tried.map((one) => withTerms(one, rows, found)).sort((a, b) => b.fitting - a.fitting);
  return { columns: best?.columns ?? columns, terms: best?.terms ?? PLAIN_TERMS, statuses: {} };
}

/** A column that is new to the source is guessed at, unless another already holds its field. */
function recall(source: PayoutSource, guessed: PayoutColumn[]): Pick<Proposal, "settings" | "cautions"> {
  const [knownKeys, keys] = [columnKeys(source.columns), columnKeys(guessed)];
  const kept = keys.map((key) => source.columns[knownKeys.indexOf(key)]);
  const columns = guessed.map(({ heading, field }, index) => {
    const isFree = !kept[index] && !kept.some((column) => column?.field === field);
    return { heading, field: isFree ? field : (kept[index]?.field ?? null) };
  });
  const cautions = source.columns.flatMap(({ heading, field }, index) =>
    field && !keys.includes(knownKeys[index] ?? "")
      ? `${source.name} gave ${FIELD_LABELS[field]} in the column "${heading}", which this file lacks.`
      : [],
  );
  const added = columns.filter(({ field }, index) => field && !kept[index]);
  return {
    settings: { columns, terms: source.terms, statuses: source.statuses },
    cautions: [
      ...cautions,
      ...added.map(({ heading }) => `The column "${heading}" is new. Check how it is read.`),
    ],
  };
}

async function brandNamedIn(db: Db, fileName: string): Promise<number | undefined> {
  const brands = await selectMasters(db, "brand");
  const named = brandIn(
    fileName,
    brands.map(({ name }) => name),
  );
  return brands.find(({ name }) => name === named)?.id;
}

/** Whose file this is and how to read it, from its headings and a sample of its rows. */
export const proposePayout = query({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({
    fileName: textInput(500),
    headings: z.array(storable).max(MAX_COLUMNS),
    sample: z.array(z.array(storable).max(MAX_COLUMNS)).max(200),
    brandId: idInput.optional(),
  }),
  async run({ db, input: { fileName, headings, sample, brandId: picked } }): Promise<Proposal> {
    const rows = sample.map((cells, index) => ({ line: index + 1, cells }));
    const found = await findCalls(
      db,
      sample
        .flat()
        .map(readCallNumber)
        .filter((text) => /^(?=.*\d).{2,}$/.test(text)),
    );
    const guessed = guessSettings(headings, rows, found);
    const alike = (await readPayoutSources(db)).filter((source) => isAlike(source, headed(headings)));
    const read = alike[0] ? recall(alike[0], guessed.columns).settings : guessed;
    const numbers = rows.map((row) => readCallNumber(cellsOf(row, read, "callNumber")[0] ?? ""));
    // Brands whose portals run the same software have the same headings, so the calls say whose file it is.
    const brandId =
      picked ??
      commonest(numbers.flatMap((number) => found.get(number)?.brandId ?? [])) ??
      (await brandNamedIn(db, fileName)) ??
      (alike.length === 1 ? alike[0]?.brandId : undefined);
    const source = alike.find((one) => one.brandId === brandId);
    if (source) return { ...recall(source, guessed.columns), brandId: source.brandId, source: source.name };
    const dump = (await readSources(db)).find((one) => isAlike(one, headed(headings)));
    const cautions = dump
      ? [`This file has the headings of ${dump.name}, whose files hold calls. Check that it is a payout.`]
      : [];
    return { settings: guessed, brandId: brandId ?? null, source: null, cautions };
  },
});
