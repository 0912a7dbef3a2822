import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { idArray } from "@/db/ids";
import { isOver } from "@/lib/care/booking/bookable-days";
import { ENDING_DAYS, endingBetween } from "@/lib/care/contracts/list-contracts";
import { contractNumber } from "@/lib/directory/appliances/cover";
import { readBusiness } from "@/lib/directory/business/business";
import { mainNumberOf } from "@/lib/directory/customers/own-numbers";
import { STILL_BILLS } from "@/lib/money/billing/standing";
import { today } from "@/lib/platform/settings/today";
import { linkPaths } from "@/lib/service/tracking-links/link";
import { STATE, WITH_LATEST_VISIT } from "@/lib/service/visits/state";
import { formatSlot } from "@/lib/service/visits/visit";
import { addDays, type Day, formatDay, formatShortDay } from "@/lib/values/day";
import { firstName } from "@/lib/values/first-name";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { AS_STORED, BOOKING, promiseTo } from "./news";
import type { CallKind, Facts } from "./update";

/** After this long he has surely arrived, whether or not he said so. */
const ON_THE_WAY_MS = 90 * 60_000;

/** `news` names the event, and is null when the update would not be true now. */
export type Standing = { phone: string; news: string | null; facts: Facts };

type Document = { token: string; total: Money };

type CallRow = Record<"name" | "appliance" | "phone", string> &
  Record<"callNumber" | "day" | "slot" | "engineer", string | null> & {
    id: number;
    createdAt: string;
    estimate: Document | null;
    bill: Document | null;
    news: Record<CallKind, string | null>;
  };

const applianceOf = (table: string): SQL =>
  sql.raw(`(select name from brands where id = ${table}.brand_id) || ' ' ||
    (select name from products where id = ${table}.product_id)`);

async function businessFacts(db: Db): Promise<Facts> {
  const { name, phone } = await readBusiness(db);
  return { business: name, businessPhone: phone };
}

function selectCalls(db: Db, ids: number[]): Promise<CallRow[]> {
  const setOutSince = new Date(Date.now() - ON_THE_WAY_MS).toISOString();
  const visitId = sql`coalesce(v.id, 0)::text`;
  return queryJson<CallRow>(
    db,
    sql`select calls.id, calls.created_at as "createdAt", calls.customer_name as name, ${AS_STORED.phone} as phone,
        calls.call_number as "callNumber", ${applianceOf("calls")} as appliance, v.day, v.slot,
        (select name from engineers where id = calls.engineer_id) as engineer,
        case when e.id is not null then json_build_object('token', e.token, 'total', e.total::text) end as estimate,
        case when b.id is not null then json_build_object('token', b.token, 'total', b.total::text) end as bill,
        json_build_object(
          'received', case when not calls.closed then 'received' end,
          'visit', case when ${STATE} = 'planned' then ${BOOKING} end,
          'visitOff', case when v.outcome is null and v.reached_at is null
            and (status.outcome = 'cancelled' or (not calls.closed and calls.visit_date is null))
            then ${promiseTo(sql`calls.id`)}::text end,
          'onTheWay', case when ${STATE} = 'onTheWay' and v.on_the_way_at > ${setOutSince}::text::timestamptz
            then ${visitId} end,
          'part', case when status.meaning = 'partPending' then ${visitId} end,
          'estimate', case when e.state = 'waiting' and not calls.closed then e.id::text end,
          'finished', case when status.outcome = 'finished' then concat_ws(' ', ${visitId}, b.id) end
        ) as news
      from ${WITH_LATEST_VISIT} join job_statuses status on status.id = calls.job_status_id
        left join lateral (select * from estimates where call_id = calls.id order by version desc limit 1) e on true
        left join lateral (select * from invoices i where call_id = calls.id and ${STILL_BILLS} order by id desc limit 1) b on true
      where calls.id = any (${idArray(ids)}) and calls.deleted_at is null`,
  );
}

export type CallStanding = { id: number; phone: string; of: (kind: CallKind) => Standing };

/** What each call that is not in the bin has to tell, as it stands. */
export async function readCallStandings(
  db: Db,
  ids: number[],
  link: "call" | "view" = "call",
): Promise<CallStanding[]> {
  const rows = ids.length > 0 ? await selectCalls(db, ids) : [];
  if (rows.length === 0) return [];
  const business = await businessFacts(db);
  const made = rows.map(({ id, createdAt }) => ({ id, createdAt: new Date(createdAt) }));
  const paths = await linkPaths(db, link, made);
  return rows.map(({ id, phone, name, callNumber, appliance, day, slot, engineer, estimate, bill, news }) => {
    const facts: Facts = {
      ...{ ...business, name, callNumber, appliance },
      day: day && formatShortDay(day),
      slot: slot && formatSlot(slot),
      engineer: engineer && firstName(engineer),
      trackingLink: paths[id],
      estimateLink: estimate && `/estimate/${estimate.token}`,
      billLink: bill ? `/bill/${bill.token}?job=${paths[id]?.split("/").at(-1)}` : paths[id],
    };
    function of(kind: CallKind): Standing {
      const total = (kind === "estimate" ? estimate : bill)?.total;
      const isPast = kind === "visit" && day !== null && isOver(day, slot);
      return {
        phone,
        news: isPast ? null : news[kind],
        facts: { ...facts, amount: total && formatRupees(total) },
      };
    }
    return { id, phone, of };
  });
}

/** Running contracts, called `c`, that are about to end with none to follow. */
export const endsSoon = (): SQL =>
  sql`c.starts_on <= ${today()}::text::date and ${endingBetween(today(), addDays(today(), ENDING_DAYS))}`;

export async function readContractStanding(db: Db, id: number): Promise<Standing | undefined> {
  const [row] = await queryJson<Record<"phone" | "name" | "appliance" | "number", string> & { end: Day }>(
    db,
    sql`select ${sql.raw(mainNumberOf("c.mobile"))} as phone, c.name,
        ${applianceOf("c")} as appliance, c.ends_on as "end",
        ${sql.raw(contractNumber("c.id"))} as number
      from contracts c where c.id = ${id} and ${endsSoon()}`,
  );
  if (!row) return undefined;
  const { phone, name, appliance, number, end } = row;
  const facts = { ...(await businessFacts(db)), name, appliance };
  return { phone, news: "ending", facts: { ...facts, contractNumber: number, contractEnd: formatDay(end) } };
}
