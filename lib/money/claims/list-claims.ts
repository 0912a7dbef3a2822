import { and, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows, readReport } from "@/db/connection";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput, monthInput, orEmpty, pageInput, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { readPage } from "@/lib/platform/database/read-page";
import { today } from "@/lib/platform/settings/today";
import { addDays, type Day } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import type { Page } from "@/lib/values/page";
import { SHORT_TEXT } from "@/lib/values/text";
import { AGES, type Age, CLAIM_STATES, type Claim, type StateTotal } from "./claim";
import { DUE_FROM_BRAND } from "./claimed";
import { findPayout } from "./payouts";
import { EXCLUSION, START_DAYS, selectClaims, totalByState, WITH_STARTS } from "./standing";

/** With no file and no month, the claims that are unpaid, or else those written off. */
export const scopeInput = z.object({
  brandId: orEmpty(idInput).optional(),
  payoutId: orEmpty(idInput).optional(),
  month: orEmpty(monthInput).optional(),
  state: orEmpty(z.enum(CLAIM_STATES)).optional(),
  age: orEmpty(z.enum(AGES.map(({ key }) => key))).optional(),
  search: orEmpty(textInput(SHORT_TEXT)).optional(),
});
type Scope = z.output<typeof scopeInput>;

const COUNTS = sql`${EXCLUSION} is null`;

function aged({ from, to }: (typeof AGES)[number]): SQL {
  const daysAgo = (days: number | null, otherwise: string): SQL =>
    sql`${days === null ? otherwise : addDays(today(), -days)}::text::date`;
  return sql`calls.gd_date between ${daysAgo(to, "-infinity")} and ${daysAgo(from, "infinity")}`;
}

async function baseCondition(db: Db, { payoutId, month, state }: Scope): Promise<SQL> {
  if (payoutId) {
    const { brandId, through } = await findPayout(db, payoutId);
    return sql`calls.id = any (array(
      select call_id from brand_payout_lines where payout_id = ${payoutId}
      union select call_id from unpaid_claims join calls on calls.id = call_id ${WITH_STARTS}
      where ${COUNTS} and calls.brand_id = ${brandId} and calls.gd_date <= ${through}::text::date))`;
  }
  if (month) {
    const { from, to } = monthOf(`${month}-01`);
    return sql`calls.deleted_at is null and calls.gd_date between ${from}::text::date and ${to}::text::date
      and (got.lines > 0 or (${COUNTS} and ${DUE_FROM_BRAND} > 0))`;
  }
  return state === "writtenOff"
    ? sql`calls.id in (select call_id from claim_write_offs) and waived.amount > 0 and calls.deleted_at is null`
    : sql`calls.id = any (array(select call_id from unpaid_claims)) and ${COUNTS}`;
}

/** Every state of the scope, for `selectClaims` and `totalByState`. */
export async function scopeCondition(db: Db, scope: Scope): Promise<SQL> {
  const { brandId, payoutId, search } = scope;
  const age = AGES.find(({ key }) => key === scope.age);
  return sql`${and(
    await baseCondition(db, scope),
    brandId && !payoutId ? sql`calls.brand_id = ${brandId}` : undefined,
    age && aged(age),
    search ? sql`strpos(calls.search_text, lower(${search})) > 0` : undefined,
  )}`;
}

export type ClaimList = Page<Claim> & { states: StateTotal[] };

async function readClaims(db: Db, scope: Scope, page: number): Promise<ClaimList> {
  const where = await scopeCondition(db, scope);
  const states = await totalByState(db, where);
  // The list of write-offs also has those that were paid after all.
  const wanted = scope.state === "writtenOff" && !scope.payoutId && !scope.month ? null : scope.state;
  const total = states.reduce((sum, { state, calls }) => sum + (!wanted || state === wanted ? calls : 0), 0);
  const listed = wanted ? sql`${where} and standing.state = ${wanted}` : where;
  return { ...(await readPage(page, total, (paging) => selectClaims(db, listed, paging))), states };
}

/** A file's claims are the calls that it names, and its brand's unpaid ones up to the last month that it pays for. */
export const listClaims = query({
  roles: ADMIN,
  duty: "accounts",
  input: scopeInput.extend({ page: pageInput }),
  // One snapshot, so that the rows add up to the totals while others import.
  run: ({ db, input: { page, ...scope } }): Promise<ClaimList> =>
    readReport(db, (tx) => readClaims(tx, scope, page)),
});

export type BrandAgeing = { id: number; brand: string; startDay: Day; calls: number } & Record<
  Age | "owed",
  Money
>;

/** What each brand that has a start day still owes, by age. */
export const ageClaims = query({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({}),
  run({ db }): Promise<BrandAgeing[]> {
    const sums = AGES.map((age) => sql`sum(owed) filter (where ${aged(age)}) as ${sql.identifier(age.key)}`);
    const shown = [...AGES.map(({ key }) => key), "owed"].map(
      (key) => sql`coalesce(${sql.identifier(key)}, 0.00)::text as ${sql.identifier(key)}`,
    );
    return queryRows<BrandAgeing>(
      db,
      sql`select brands.id, name as brand, day::text as "startDay", coalesce(calls, 0) as calls, ${sql.join(shown, sql`, `)}
      from ${START_DAYS} started join brands on brands.id = started.brand_id left join (
        select calls.brand_id, count(*)::integer as calls, sum(owed) as owed, ${sql.join(sums, sql`, `)}
        from unpaid_claims join calls on calls.id = call_id ${WITH_STARTS} where ${COUNTS} group by calls.brand_id
      ) unpaid on unpaid.brand_id = brands.id order by lower(name)`,
    );
  },
});
