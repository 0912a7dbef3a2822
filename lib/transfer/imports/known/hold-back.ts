import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { FROZEN_FIELDS } from "@/lib/money/billing/standing";
import { hasDefaultDueBy } from "@/lib/service/calls/change/due-by";
import { amountIn } from "@/lib/service/calls/change/receipt";
import { BOOKKEEPING, DISPATCHING } from "@/lib/service/calls/change/source";
import { fieldInfo } from "@/lib/service/calls/fields";
import { madeBy } from "@/lib/service/calls/history";
import type { Answers } from "../answers";
import { masterIdOf } from "../look-up";
import { STAGED_FIELDS } from "../staged-columns";

// Why a call keeps its own value. The conditions read the row `r`, its call `c` with the status `ours`, and the field `f`.

/**
 * Whether a person gave the field its value. Merges and undone imports are looked past. Nobody typed the status that
 * dispatch moved, a counted TAT, a brand's default Due by, the GD date that reopening emptied, or a field left empty.
 */
const isTyped = (): SQL => sql`coalesce((
  select case
    when ${madeBy(["import", "rates"])} then false
    when ${madeBy(DISPATCHING)} then f.field in ('engineerId', 'visitDate')
    when h.action = 'created' and f.field = 'dueAt' and ${hasDefaultDueBy()} then false
    when h.action = 'created' then f.field <> 'tat' and f.was <> '0.00'
    when f.field = 'gdDate' then f.was is not null or not h.changes ? 'job_status_id'
    else f.field <> 'tat' or not h.changes ?| array['job_status_id', 'call_date', 'gd_date']
  end
  from call_history h
  where h.call_id = c.id and (h.action = 'created' or h.changes ? f.call_column) and not ${madeBy(["merge", "undo", "settlement"])}
    and not exists (select from call_history u where u.call_id = c.id and u.source = 'undo' and u.import_id = h.import_id)
  order by h.id desc limit 1
), false)`;

const REOPENED_BY_STAFF = sql`exists (
  select from call_history h
  where h.call_id = c.id and not ${madeBy([...BOOKKEEPING, ...DISPATCHING])}
    and ${masterIdOf("jobStatus", sql`(h.changes #>> '{job_status_id,fromName}')`)} in (select id from job_statuses where closes_call)
)`;

const HANDED_IN = sql`(select sum(amount) from hand_ins where call_id = c.id and method <> 'noted') <> 0`;

/** As opposed to an amount that was only ever set on the call. */
const HAS_PAYMENTS = sql`exists (
  select from payments where call_id = c.id group by coalesce(adjusts_id, id)
  having bool_or(kind in ('payment', 'refund')) and sum(amount) <> 0
)`;

const CASH_HELD = sql`exists (select from balances where call_id = c.id and holds > 0)`;

function amountBrought(bringsCodes: boolean): SQL {
  const kind = bringsCodes ? sql`'code'::text` : sql`r.actual_kind`;
  return amountIn(sql`r.actual_receive`, kind, sql`greatest(r.collected, c.collected)`);
}

/** A first collection or a closure code is any team leader's to enter. These could take cash off an engineer's debt. */
function changesADebt(bringsCodes: boolean): SQL {
  return sql`(f.field = 'collected' and c.collected <> 0)
    or (f.field = 'actualReceive' and greatest(c.actual_amount, ${amountBrought(bringsCodes)}) > 0)`;
}

function countsWhatWaits(bringsCodes: boolean): SQL {
  return sql`${amountBrought(bringsCodes)} > c.collected - (
    select sum(to_confirm) from balances where call_id = c.id and to_confirm > 0
  )`;
}

/** Whether the importer has the cash duty, and whether the source's Actual Receive is known to hold codes. */
export type CashRights = { keepsCash: boolean; bringsCodes: boolean };

const DAY_FIELDS = STAGED_FIELDS.filter((field) => fieldInfo(field).kind === "day");

/** `isNews` says whether the portal has changed the value, or it was held back before. */
export function reasonToHold(isNews: SQL, { keepsCash, bringsCodes }: CashRights): SQL {
  return sql`case
    when f.field in ${FROZEN_FIELDS} and exists (select from invoice_calls where call_id = c.id and stands) then 'billed'
    when f.field in ('collected', 'actualReceive') and ${HANDED_IN} then 'handedIn'
    ${keepsCash ? undefined : sql`when ${changesADebt(bringsCodes)} then 'cashDuty'`}
    when f.field = 'actualReceive' and ${countsWhatWaits(bringsCodes)} then 'toConfirm'
    when f.field = 'collected' and ${HAS_PAYMENTS} then 'payments'
    when f.field <> 'jobStatusId' then case
      when ${isTyped()} then 'typed'
      when f.field = 'collected' and f.becomes = '0.00' and ${CASH_HELD} then 'wipesCash'
      when f.field in ${DAY_FIELDS} and f.was = concat_ws('-', left(f.becomes, 4), right(f.becomes, 2), substr(f.becomes, 6, 2))
        then 'swapped'
    end
    when c.closed and not r.closes then 'reopens'
    when not r.closes and ours.meaning in ('assigned', 'partPending') then 'ahead'
    when not c.closed and r.closes and (not ${isNews} or ${REOPENED_BY_STAFF}) then 'reopened'
    when ours.meaning is null and ${isTyped()} then 'typed'
  end`;
}

const CLOSING_FIELDS = STAGED_FIELDS.filter(
  (field) =>
    fieldInfo(field).kind === "money" || ["jobStatusId", "gdDate", "tat", "actualReceive"].includes(field),
);

function isAccepted({ mode, accepted, historySeen }: Answers): SQL {
  const keys = accepted.map(({ line, field }) => `${line ?? "*"} ${field ?? "*"}`);
  return sql`(
    coalesce(reason, '') not in ('billed', 'handedIn', 'cashDuty', 'toConfirm') and (
      (reason in ('reopens', 'behind') and ${mode.reopen}::boolean)
      or (reason in ('typed', 'reopened') and ${mode.overwrite}::boolean)
      or (select ${JSON.stringify(Object.fromEntries(keys.map((key) => [key, true])))}::text::jsonb)
        ?| array[line || ' ' || field, line || ' *', '* ' || field]
    ) and not exists (
      select from call_history h where h.call_id = changes.call_id and h.id > ${historySeen ?? null}::bigint
    )
  ) is true`;
}

/** A row that would reopen its call is older than the call, and one with another name, mobile and date is not about it. */
async function doubtWholeRows(db: Db, among: SQL): Promise<void> {
  await db.execute(sql`
    update changes set reason = doubt
    from (
      select line as doubted, case
        when count(*) filter (where field in ('customerName', 'contactNumber', 'callDate')) = 3 then 'stranger'
        when bool_or(reason = 'reopens') then 'behind'
      end as doubt
      from changes where ${among} group by line
    ) rows
    where line = doubted and doubt is not null and reason is null and field <> 'callNumber'`);
}

/**
 * Settles `held` for the changes just found. A closing status, its GD date and its amounts go together: one that is
 * held back holds the rest, until it or the status is accepted. A pincode stays with its address.
 */
export async function holdBack(db: Db, answers: Answers, among: SQL): Promise<void> {
  await doubtWholeRows(db, among);
  await db.execute(sql`
    update changes set held = case when reason = 'reopens' then 'closed' else 'edited' end
    where ${among} and reason is not null and not ${isAccepted(answers)}`);
  await db.execute(sql`
    update changes set reason = 'closing', held = case when closing.is_blocked then 'edited' end
    from (
      select line as closing_line,
        bool_or(held is not null) and not bool_or(field = 'jobStatusId' and ${isAccepted(answers)}) as is_blocked
      from changes where ${among} and closes_call and field in ${CLOSING_FIELDS}
      group by line having bool_or(reason is not null)
    ) closing
    where line = closing_line and field in ${CLOSING_FIELDS} and reason is null`);
  await db.execute(sql`
    update changes set reason = 'address', held = address.held
    from (select line, held from changes where ${among} and field = 'address' and reason is not null) address
    where changes.line = address.line and field = 'pincode' and reason is null`);
}
