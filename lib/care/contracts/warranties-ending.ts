import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { queryJson } from "@/db/connection";
import { STANDING_CONTRACTS } from "@/lib/directory/appliances/cover";
import { realSerial, SERIAL_COLUMNS } from "@/lib/directory/appliances/keys";
import { sameAppliance } from "@/lib/directory/appliances/same-appliance";
import { numbersOf } from "@/lib/directory/customers/own-numbers";
import { PAGE_SIZE, type Page } from "@/lib/money/claims/payouts";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput, orEmpty, pageInput, textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { byIndex } from "@/lib/service/calls/repeat-rule";
import type { Day } from "@/lib/values/day";
import { escapeLike } from "@/lib/values/like";
import { normalisePhone } from "@/lib/values/phone";
import { endingRange } from "./list-contracts";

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

const SERIAL = ["latest", "bought"]
  .flatMap((call) => SERIAL_COLUMNS.map((column) => `${call}.${column}`))
  .map((serial) => `case when ${realSerial(serial)} is not null then ${serial} end`);

/**
 * The appliances whose warranty ends in these days with no contract to follow, as `EndingWarranty` rows. Of an
 * appliance's calls, the latest that has a purchase date decides. Run it `byIndex`. Each `offset 0` fixes the order of
 * the joins, since the planner expects one row here and would walk every call.
 */
export function warrantiesEnding(from: Day, to: Day): SQL {
  const [first, last] = [sql`${from}::text::date`, sql`${to}::text::date`];
  const term = sql`make_interval(months => kind.warranty_months)`;
  const newestFirst = sql`order by other.call_date desc, other.id desc`;
  return sql`select distinct on (latest.id) latest.id as "callId", latest.contact_number as mobile,
      coalesce((select head.name from customers own join customers head on head.mobile = coalesce(own.main_mobile, own.mobile)
        where own.mobile = latest.contact_number and head.corrected_at is not null), latest.customer_name) as name,
      (select name from brands where id = bought.brand_id) as brand, bought.product,
      coalesce(latest.model_number, bought.model_number) as model, coalesce(${sql.raw(SERIAL.join(", "))}) as serial,
      bought.purchase_date as "purchaseDate", bought.last_day as "to"
    from (
      select bought.*, kind.name as product, ${LAST_DAY} as last_day
      from products kind, lateral (
        select * from calls where product_id = kind.id and deleted_at is null
          and purchase_date between (${first} - ${term})::date and (${last} + 1 - ${term})::date offset 0
      ) bought offset 0
    ) bought
    cross join lateral (
      select (array_agg(other.id ${newestFirst}))[1] as latest_id,
        (array_agg(other.id ${newestFirst}) filter (where other.purchase_date is not null))[1] as dated_id
      from calls other where ${sql.raw(sameAppliance("bought", "other"))} and (other.deleted_at is null) is true
    ) known
    cross join lateral (select * from calls where id = coalesce(known.latest_id, bought.id) offset 0) latest
    where bought.last_day between ${first} and ${last} and coalesce(known.dated_id, bought.id) = bought.id
      and (select count(*) from ${sql.raw(STANDING_CONTRACTS)} cover
        where ${sql.raw(sameAppliance("bought", "cover"))} and (cover.ends_on > bought.last_day) is true) = 0
    order by latest.id, bought.last_day`;
}

/** A whole mobile also finds the appliances on that customer's other numbers. */
function matching(search: string | null | undefined): SQL {
  if (!search) return sql`true`;
  const mobile = normalisePhone(search);
  if (mobile) return sql`(mobile = any (${sql.raw(numbersOf(`'${mobile}'`))}) or serial = ${search})`;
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
