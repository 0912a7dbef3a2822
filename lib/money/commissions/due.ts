import { and, inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { calls } from "@/db/schema/calls";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { dayInput, idInput, orEmpty } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { unpaidCommission } from "@/lib/service/calls/commission";
import { callCondition } from "@/lib/service/calls/filter";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import { account, among, differences, IS_CARRIED } from "./account";
import type { Reckoning } from "./payout";

const MAX_TICKED = 10_000;

export const periodInput = z
  .object({ from: dayInput, to: dayInput })
  .refine(({ from, to }) => from <= to, "The period ends before it starts");

export const statementInput = periodInput.safeExtend({ engineerId: orEmpty(idInput).optional() });

/** Without them, every unpaid call of the period. */
export const tickedInput = z.array(idInput).min(1, "Select at least one call").max(MAX_TICKED).optional();

/** Without `engineerIds`, everyone. `locked` shuts out a call that has become due since the others were locked. */
export type Scope = DayRange & { engineerIds?: number[]; callIds?: number[]; locked?: number[] };

function isPayee({ engineerIds }: Scope): SQL {
  return engineerIds ? sql`engineer_id = any (${idArray(engineerIds)})` : sql`engineer_id is not null`;
}

/** The lines that paying would add: the period's unpaid commission and advances, and the differences of any period. */
export function dueLines(actor: Actor, scope: Scope): SQL {
  const { from, to, engineerIds, callIds, locked } = scope;
  const ofPeriod = and(
    callCondition(actor, { gdFrom: from, gdTo: to }),
    engineerIds && inArray(calls.engineerId, engineerIds),
    callIds && among(callIds),
  );
  return sql`select * from (
    select calls.id as call_id, calls.engineer_id, coalesce(${unpaidCommission}, 0) as commission,
      account.advance_left as advance, false as carried
    from calls, ${account(sql`calls.engineer_id`)}
    where ${ofPeriod} and (${unpaidCommission} is not null or calls.advance <> 0)
      and (${unpaidCommission} is not null or (not account.has_lines and account.advance_left <> 0))
    union all select *, true from (${differences(IS_CARRIED)}) earlier
  ) lines where ${isPayee(scope)} ${locked && sql`and call_id in (select unnest(${idArray(locked)}))`}`;
}

/** What each engineer's payouts were too small to deduct. */
export const SHORTFALLS = sql`select engineer_id, sum(on_account) as amount from commission_payouts
  group by engineer_id having sum(on_account) <> 0`;

export type Due = Reckoning & { onAccount: Money };

/** Each engineer who is owed something or has something to deduct, by name. */
export function reckon(db: Db, actor: Actor, scope: Scope): Promise<Due[]> {
  const money = (amount: SQL): SQL => sql`round(${amount}, 2)::text`;
  return queryRows<Due>(
    db,
    sql`select engineer_id as "engineerId", engineer_label(engineer_id) as "engineerName", calls,
      ${money(sql`commission`)} as commission, ${money(sql`advances`)} as advances,
      ${money(sql`shortfall - carried`)} as "broughtForward", ${money(sql`greatest(balance, 0)`)} as amount,
      ${money(sql`greatest(-balance, 0)`)} as "carriedOn",
      ${money(sql`greatest(-balance, 0) - shortfall`)} as "onAccount"
    from (
      select engineer_id, (count(*) filter (where not carried and commission <> 0))::integer as calls,
        coalesce(sum(commission) filter (where not carried), 0) as commission,
        coalesce(sum(advance) filter (where not carried), 0) as advances,
        coalesce(sum(commission - advance) filter (where carried), 0) as carried, sum(shortfall) as shortfall
      from (
        select engineer_id, commission, advance, carried, 0 as shortfall from (${dueLines(actor, scope)}) due
        union all select engineer_id, 0, 0, true, amount from (${SHORTFALLS}) earlier where ${isPayee(scope)}
      ) items group by engineer_id
    ) sums, lateral (select commission - advances + carried - shortfall as balance) net
    order by lower(engineer_label(engineer_id)), engineer_id`,
  );
}

/** What was carried forward waits until there is something to take it from. */
export function isPayable({ calls, advances, amount }: Reckoning): boolean {
  return calls > 0 || advances !== "0.00" || amount !== "0.00";
}

/** What a payout to each engineer would come to now. It writes nothing. */
export const previewPayouts = query({
  roles: ADMIN,
  duty: "accounts",
  input: statementInput.safeExtend({ callIds: tickedInput }),
  async run({ db, actor, input: { engineerId, ...scope } }): Promise<Reckoning[]> {
    const dues = await reckon(db, actor, { ...scope, engineerIds: engineerId ? [engineerId] : undefined });
    return dues.filter(isPayable).map(({ onAccount: _, ...reckoning }) => reckoning);
  },
});
