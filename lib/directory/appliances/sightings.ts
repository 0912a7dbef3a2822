import { inArray, type SQL, sql } from "drizzle-orm";
import { type Db, queryJson, queryRows } from "@/db/connection";
import type { Day } from "@/lib/values/day";
import { PLACEHOLDER_MOBILE } from "@/lib/values/phone";
import type { Appliance, ApplianceCall } from "./appliance";
import { STANDING_CONTRACTS } from "./cover";
import { ownMobile, realSerial } from "./keys";
import { sameAppliance } from "./same-appliance";

const CALLS_JUDGED = 20;
const MOST_CALLS = 2000;
const MOST_SIGHTINGS = 200;

type Said = "brandId" | "brand" | "productId" | "product" | "modelNumber" | "indoorSerial" | "outdoorSerial";

/** The calls and contracts that describe an appliance in the same words. */
export type Sighting = Pick<Appliance, Said | "purchaseDate"> & {
  id: number;
  day: Day;
  warrantyMonths: number;
  calls: ApplianceCall[];
  /** The ids of the sightings that `sameAppliance` matches. */
  same: number[];
};

const latestCalls = (numbers: string[], most: number): SQL =>
  sql`(select * from calls where ${inArray(sql`contact_number`, numbers)} and (deleted_at is null) is true
    order by call_date desc, id desc limit ${most})`;

/** Whether strangers share these numbers, as they do a dealer's or a dummy. */
export async function isShared(db: Db, numbers: string[]): Promise<boolean> {
  if (numbers.some((number) => PLACEHOLDER_MOBILE.test(number))) return true;
  const found = await queryRows(
    db,
    sql`select 1 from ${latestCalls(numbers, CALLS_JUDGED)} recent where ${sql.raw(ownMobile("recent"))} is null limit 1`,
  );
  return found.length > 0;
}

const real = (column: string): SQL =>
  sql.raw(`case when ${realSerial(column)} is not null then ${column} end as ${column}`);

const latest = (column: string): SQL =>
  sql.raw(
    `(array_agg(${column} order by call_date desc, id desc) filter (where ${column} is not null))[1] as ${column}`,
  );

/** Latest first. Like descriptions are gathered before any are compared, so that many calls cost little. */
export function readSightings(db: Db, numbers: string[]): Promise<Sighting[]> {
  const described = sql`contact_number, call_date, brand_id, product_id, ${real("indoor_serial")}, ${real("outdoor_serial")}`;
  return queryJson(
    db,
    sql`with said as (
        select ${described}, id, call_number, model_number, purchase_date from ${latestCalls(numbers, MOST_CALLS)} own
        union all
        select ${described}, null, null, model, null from ${sql.raw(STANDING_CONTRACTS)} own
        where ${inArray(sql`mobile`, numbers)}
      ),
      gathered as (
        select contact_number, brand_id, product_id, indoor_serial, outdoor_serial, max(call_date) as call_date,
          ${latest("model_number")}, ${latest("purchase_date")}, max(id) as last_id,
          coalesce(json_agg(json_build_object('id', id, 'callNumber', call_number, 'callDate', call_date))
            filter (where id is not null), '[]') as listed
        from said group by 1, 2, 3, 4, 5 order by 6 desc limit ${MOST_SIGHTINGS}
      ),
      seen as materialized (
        select row_number() over (order by call_date desc, last_id desc) as id, * from gathered
        where ${sql.raw(ownMobile("gathered"))} is not null
      )
      select seen.id, call_date as day, brand_id as "brandId", brands.name as brand, product_id as "productId",
        products.name as product, warranty_months as "warrantyMonths", model_number as "modelNumber",
        indoor_serial as "indoorSerial", outdoor_serial as "outdoorSerial", purchase_date as "purchaseDate",
        listed as calls,
        array(select other.id from seen other where other.id <> seen.id and ${sql.raw(sameAppliance("seen", "other"))}) as same
      from seen join brands on brands.id = brand_id join products on products.id = product_id order by seen.id`,
  );
}
