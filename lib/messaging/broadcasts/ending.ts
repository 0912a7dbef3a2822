import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson } from "@/db/connection";
import { ENDING_DAYS, endingBetween } from "@/lib/care/contracts/list-contracts";
import { warrantiesEnding } from "@/lib/care/contracts/warranties-ending";
import { realMobile } from "@/lib/directory/appliances/keys";
import { mainNumberOf, numbersOf } from "@/lib/directory/customers/own-numbers";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { byIndex } from "@/lib/service/calls/repeat-rule";
import { addDays, type Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { ENDING_AUDIENCES, type EndingAudience, type FillTexts } from "./broadcast";
import { rangeInput } from "./inputs";

const SOURCES: Record<EndingAudience, (from: Day, to: Day) => SQL> = {
  contracts: (
    from,
    to,
  ) => sql`select c.id, null::int as "callId", c.mobile, c.name, c.model, c.ends_on as "to",
      (select name from brands where id = c.brand_id) as brand, (select name from products where id = c.product_id) as product,
      null::date as "purchaseDate"
    from contracts c where ${endingBetween(from, to)}`,
  warranties: (from, to) => sql`select "callId" as id, * from (${warrantiesEnding(from, to)}) appliances`,
};

/** From the appliance's own call, or else the latest under the same name, since a dealer's mobile is on many people's. */
const WHATSAPP = sql.raw(`(select whatsapp_number from calls
  where (id = due."callId" or contact_number = any (${numbersOf(realMobile("due.mobile"))}))
    and (deleted_at is null and whatsapp_number <> contact_number and ${realMobile("whatsapp_number")} is not null
      and (id = due."callId" or lower(customer_name) in (lower(due.name), (select lower(customer_name) from calls own where own.id = due."callId")))) is true
  order by (id = due."callId") is true desc, call_date desc, id desc limit 1)`);

/** One number for each customer, with the values of whichever of their contracts or warranties ends first. */
export async function endingValues(
  db: Db,
  audience: EndingAudience,
  { from, to }: DayRange,
): Promise<Map<string, FillTexts>> {
  const rows = await byIndex(db, (tx) =>
    queryJson<FillTexts & { phone: string }>(
      tx,
      sql`with reached as materialized (
          select due.*, ${WHATSAPP} as whatsapp,
            ${sql.raw(mainNumberOf("due.mobile"))} as customer
          from (${SOURCES[audience](from, to)} offset 0) due
        ), addressed as (
          select *, coalesce(whatsapp, customer) as phone,
            count(whatsapp) over (partition by customer) as whatsapps
          from reached
        )
        select distinct on (phone) phone, name as "customerName", brand as "brandId", product as "productId",
          model as "modelNumber", to_char("purchaseDate", 'DD/MM/YYYY') as "purchaseDate", to_char("to", 'DD/MM/YYYY') as "endDate"
        from addressed where whatsapp is not null or whatsapps = 0 order by phone, "to", id`,
    ),
  );
  return new Map(rows.map(({ phone, ...texts }) => [phone, texts]));
}

export const endingNumbers = query({
  roles: ["admin"],
  input: rangeInput.safeExtend({ audience: z.enum(ENDING_AUDIENCES) }),
  lane: "long",
  run: async ({ db, input }): Promise<string[]> => [
    ...(await endingValues(db, input.audience, input)).keys(),
  ],
});

/** The audiences that could have anyone in them: something of theirs has still to end, or ended lately. */
export const offeredAudiences = query({
  roles: ["admin"],
  input: z.object({}),
  async run({ db }): Promise<EndingAudience[]> {
    const lately = sql`${addDays(today(), -ENDING_DAYS)}::text::date`;
    const [found] = await queryJson<Record<EndingAudience, boolean>>(
      db,
      sql`select exists (select from contracts where cancelled_on is null and ends_on >= ${lately}) as contracts,
        exists (select from products where ${lately} <= make_interval(months => warranty_months) + (
          select max(purchase_date) from calls where product_id = products.id and deleted_at is null
        )) as warranties`,
    );
    return ENDING_AUDIENCES.filter((audience) => found?.[audience]);
  },
});
