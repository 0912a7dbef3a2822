import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { queryJson } from "@/db/connection";
import { correctedOwner } from "@/lib/directory/appliances/corrected-owner";
import { STANDING_CONTRACTS } from "@/lib/directory/appliances/cover";
import { realSerial, SERIAL_COLUMNS } from "@/lib/directory/appliances/keys";
import { mayHaveMatch, sameAppliance } from "@/lib/directory/appliances/same-appliance";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput, orEmpty, pageInput, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { PAGE_SIZE } from "@/lib/platform/database/read-page";
import { byIndex } from "@/lib/service/calls/repeat-rule";
import type { Day } from "@/lib/values/day";
import { escapeLike } from "@/lib/values/like";
import type { Page } from "@/lib/values/page";
import { endingRange } from "./list-contracts";
import { searchByMobile } from "./search-by-mobile";

export type EndingWarranty = {
  /** The appliance's latest call, which gives the customer. */
  callId: number;
  name: string;
  mobile: string;
  brand: string;
  product: string;
  model: string | null;
  serial: string | null;
  purchaseDate: Day;
  /** The last day of the maker's warranty. */
  to: Day;
};

/** `endOfTerm` of the call `bought` and its product `kind`. Adding months stops short at the end of a shorter month. */
const LAST_DAY = sql`(select case when extract(day from later) = extract(day from bought.purchase_date) then later - 1 else later end
  from cast(bought.purchase_date + make_interval(months => kind.warranty_months) as date) later)`;

const serialOf = (call: string): SQL =>
  sql.raw(
    `coalesce(${SERIAL_COLUMNS.map((box) => `case when ${realSerial(`${call}.${box}`)} is not null then ${call}.${box} end`)})`,
  );

/**
 * The appliances whose warranty ends in these days with no contract to follow, as `EndingWarranty` rows. Of an
 * appliance's calls, the latest that has a purchase date decides. Run it `byIndex`. Each `offset 0` fixes the order of
 * the joins, since the planner expects one row here and would walk every call.
 */
export function warrantiesEnding(from: Day, to: Day): SQL {
  const [first, last] = [sql`${from}::text::date`, sql`${to}::text::date`];
  const term = sql`make_interval(months => kind.warranty_months)`;
  const newestFirst = sql`order by other.call_date desc, other.id desc`;
  // A call with no serial can be the latest of two appliances, and then stands for neither.
  return sql`with found as materialized (
      select bought.id, bought.brand_id, bought.product, bought.model_number, bought.purchase_date, bought.last_day,
        coalesce(${serialOf("bought")}, known.serial) as serial,
        case when count(*) over (partition by known.latest_id) = 1 then known.latest_id end as latest_id
      from (
        select bought.*, kind.name as product, ${LAST_DAY} as last_day
        from products kind, lateral (
          select id, contact_number, call_date, brand_id, product_id, model_number, indoor_serial, outdoor_serial, purchase_date
          from calls where product_id = kind.id and deleted_at is null
            and purchase_date between (${first} - ${term})::date and (${last} + 1 - ${term})::date offset 0
        ) bought offset 0
      ) bought
      left join lateral (
        select * from (
          select (array_agg(other.id ${newestFirst}))[1] as latest_id,
            (array_agg(other.id ${newestFirst}) filter (where other.purchase_date is not null))[1] as dated_id,
            case when count(distinct lower(${serialOf("other")})) = 1 then min(${serialOf("other")}) end as serial
          from calls other where ${sql.raw(sameAppliance("bought", "other"))} and (other.deleted_at is null) is true
          offset 0
        ) matched where ${sql.raw(mayHaveMatch("bought", "calls", "sought.id <> bought.id"))} offset 0
      ) known on true
      where bought.last_day between ${first} and ${last} and coalesce(known.dated_id, bought.id) = bought.id
        and case when ${sql.raw(mayHaveMatch("bought", STANDING_CONTRACTS))} then (
          select count(*) from ${sql.raw(STANDING_CONTRACTS)} cover
          where ${sql.raw(sameAppliance("bought", "cover"))} and (cover.ends_on > bought.last_day) is true) = 0
        else true end
    )
    select latest.id as "callId", coalesce(own.main_mobile, latest.contact_number) as mobile,
      coalesce(case when own.main_mobile is not null or own.corrected_at is not null then (
        select name from ${correctedOwner("latest.contact_number", "latest.call_date")} fixed) end, latest.customer_name) as name,
      (select name from brands where id = found.brand_id) as brand, found.product,
      coalesce(latest.model_number, found.model_number) as model, found.serial,
      found.purchase_date as "purchaseDate", found.last_day as "to"
    from found cross join lateral (
      select id, contact_number, call_date, customer_name, model_number from calls where id = coalesce(found.latest_id, found.id) offset 0
    ) latest
    left join lateral (select main_mobile, corrected_at from customers where mobile = latest.contact_number offset 0) own on true`;
}

function matching(search: string | null | undefined): SQL {
  if (!search) return sql`true`;
  const byMobile = searchByMobile(search, sql`mobile`, sql`serial`);
  if (byMobile) return byMobile;
  return sql`concat_ws(E'\\n', name, mobile, brand, product, serial) ilike ${`%${escapeLike(search)}%`}`;
}

const day = orEmpty(dayInput).optional();

/** Soonest first. */
export const listWarrantiesEnding = query({
  roles: STAFF,
  input: z.object({ search: orEmpty(textInput(200)).optional(), page: pageInput, from: day, to: day }),
  lane: "long",
  run: ({ db, input: { search, page, ...days } }): Promise<Page<EndingWarranty>> =>
    byIndex(db, async (tx) => {
      const { from, to } = endingRange(days);
      const ending = warrantiesEnding(from, to);
      // Telling the appliances apart is the cost, so it is done once for both the count and the page.
      const [found] = await queryJson<Omit<Page<EndingWarranty>, "pageSize">>(
        tx,
        sql`with ending as materialized (select * from (${ending} offset 0) every where ${matching(search)}),
          place as (
            select count(*) as total, least(${page}::int, greatest(1, ceil(count(*) / ${PAGE_SIZE}::numeric)))::int as page
            from ending)
          select total, page, array(select to_json(ending) from ending order by "to", "callId"
            limit ${PAGE_SIZE} offset (page - 1) * ${PAGE_SIZE}) as rows from place`,
      );
      return { rows: [], page: 1, total: 0, ...found, pageSize: PAGE_SIZE };
    }),
});
