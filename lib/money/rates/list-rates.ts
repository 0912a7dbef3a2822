import { z } from "zod";
import type { Db } from "@/db/connection";
import { ADMIN } from "@/lib/platform/access/actor";
import { pageInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import type { Day } from "@/lib/values/day";
import { pageWithin } from "@/lib/values/page";
import { scopeInput } from "./inputs";
import { latestFirst, RateBook, scopeKey } from "./precedence";
import { AMOUNT_KINDS, gives, type ListedRate, type NamedRate, SCOPE_FIELDS, SCOPE_KINDS } from "./rate";
import { readNamedRates } from "./read-rates";

const PAGE_SIZE = 100;
const collator = new Intl.Collator("en-IN", { sensitivity: "base", numeric: true });

function stateOf(rate: NamedRate, until: ListedRate["until"], day: Day): ListedRate["state"] {
  if (rate.removedBy !== null) return "removed";
  const endedBefore = (limit: Day): boolean =>
    AMOUNT_KINDS.every((kind) => !gives(rate, kind) || (until[kind] ?? limit) < limit);
  if (endedBefore(rate.from)) return "corrected";
  if (rate.from > day) return "upcoming";
  return endedBefore(day) ? "ended" : "current";
}

/** The general before the particular, and each scope's history together. */
function inReadingOrder(a: NamedRate, b: NamedRate): number {
  for (const kind of SCOPE_KINDS) {
    const order = collator.compare(a.names[kind] ?? "", b.names[kind] ?? "");
    if (order !== 0) return order;
  }
  return collator.compare(scopeKey(a), scopeKey(b)) || latestFirst(a, b);
}

export async function readListedRates(db: Db): Promise<ListedRate[]> {
  const all = await readNamedRates(db);
  const book = new RateBook(all.filter(({ removedBy }) => removedBy === null));
  const day = today();
  return all.sort(inReadingOrder).map((rate) => {
    const until = rate.removedBy === null ? book.lastDays(rate) : {};
    return { ...rate, until, state: stateOf(rate, until, day) };
  });
}

export type RatePage = {
  rates: ListedRate[];
  page: number;
  pageSize: number;
  total: number;
  /** Whatever the filter. */
  hasRates: boolean;
};

/** A filter keeps the rates that could price such a call: those that name the value, and those that are for any. */
export const listRates = query({
  roles: ADMIN,
  duty: "accounts",
  input: scopeInput.extend({
    show: z.enum(["current", "dated", "all"], "Must be current, dated or all").default("dated"),
    page: pageInput,
  }),
  async run({ db, input }): Promise<RatePage> {
    const all = await readListedRates(db);
    const states = { current: ["current"], dated: ["current", "upcoming", "ended"], all: null }[input.show];
    const kept = all.filter(
      (rate) =>
        (states?.includes(rate.state) ?? true) &&
        SCOPE_FIELDS.every((field) => !input[field] || !rate[field] || rate[field] === input[field]),
    );
    const page = pageWithin(input.page, kept.length, PAGE_SIZE);
    const rates = kept.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    return { rates, page, pageSize: PAGE_SIZE, total: kept.length, hasRates: all.length > 0 };
  },
});
