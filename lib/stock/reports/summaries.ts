import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { monthInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import type { Owner, PartName } from "@/lib/stock/catalogue/part";
import { PART_NAME, seesCosts } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { inMonths } from "@/lib/stock/ledger/select-movements";
import type { Money } from "@/lib/values/money";

// Amounts are only for those who keep the accounts.

const rupees = (amount: SQL): SQL => sql`round(coalesce(sum(round(${amount}, 2)), 0), 2)::text`;

/** At today's cost. */
type Worth = { inStoreValue?: Money; withEngineersValue?: Money; value?: Money };

export type BrandStock = Worth & { brand: string | null; owner: Owner; parts: number; withoutCost?: number };
export type PartStock = Worth & {
  part: PartName;
  owner: Owner;
  inStore: number;
  withEngineers: number;
  cost?: Money | null;
};

/** An engineer's balance below zero counts too: it stands for a part that the store's balance still includes. */
const HELD = sql`(select part_id, owner, coalesce(sum(quantity) filter (where engineer_id is null), 0) as in_store,
    coalesce(sum(quantity) filter (where engineer_id is not null), 0) as with_engineers
  from stock_balances group by 1, 2) held join parts on parts.id = part_id left join brands on brands.id = brand_id`;

const WORTH = sql`${rupees(sql`in_store * cost`)} as "inStoreValue", ${rupees(sql`with_engineers * cost`)} as "withEngineersValue",
  ${rupees(sql`round(in_store * cost, 2) + round(with_engineers * cost, 2)`)} as value,`;

export function readPartStock(db: Db, actor: Actor): Promise<PartStock[]> {
  return queryJson(
    db,
    sql`select ${seesCosts(actor) ? sql`${WORTH} cost::text,` : undefined} ${PART_NAME} as part, owner,
      in_store as "inStore", with_engineers as "withEngineers"
    from ${HELD} group by parts.id, brands.id, owner, in_store, with_engineers
    order by owner desc, lower(brands.name), lower(parts.name), parts.id`,
  );
}

export const summariseStock = query({
  ...STOREKEEPERS,
  input: z.object({}),
  run({ db, actor }): Promise<BrandStock[]> {
    const amounts = sql`${WORTH} count(*) filter (where cost is null) as "withoutCost",`;
    return queryJson(
      db,
      sql`select ${seesCosts(actor) ? amounts : undefined} brands.name as brand, owner, count(*) as parts
      from ${HELD} group by brands.id, owner order by owner desc, lower(brands.name)`,
    );
  },
});

/** By the call's brand, at the cost and price of the day. A reversed fit counts in no month. */
type Use = { month: string; brand: string; owner: Owner; calls: number; cost?: Money; price?: Money };

export type BrandUse = Use & { fits: number };
export type PartUse = Use & { part: PartName; quantity: number };

export const monthsInput = z
  .object({ from: monthInput, to: monthInput })
  .refine(({ from, to }) => from <= to, { path: ["to"], message: "Must not be before the first month" });

type Months = z.output<typeof monthsInput>;

function selectUse<Row>(
  db: Db,
  actor: Actor,
  { from, to }: Months,
  columns: SQL,
  perPart = false,
): Promise<Row[]> {
  const amounts = sql`${rupees(sql`quantity * cost`)} as cost, ${rupees(sql`quantity * price`)} as price,`;
  return queryJson(
    db,
    sql`select to_char(day, 'YYYY-MM') as month, (select name from brands where id = m.brand_id) as brand, owner,
      ${seesCosts(actor) ? amounts : undefined} count(distinct call_id) as calls, ${columns}
    from stock_movements m where kind = 'fit' and ${inMonths(sql`day`, from, to)} and reverses_id is null
      and id not in (select reverses_id from stock_movements
        where kind = 'fit' and day >= ${`${from}-01`}::text::date and reverses_id is not null)
    group by 1, brand_id, owner ${perPart ? sql`, part_id` : undefined} order by 1 desc, 2, owner desc, sum(quantity) desc`,
  );
}

export function readPartUse(db: Db, actor: Actor, months: Months): Promise<PartUse[]> {
  const columns = sql`(select ${PART_NAME} from parts where id = m.part_id) as part, sum(quantity) as quantity`;
  return selectUse(db, actor, months, columns, true);
}

export const summariseUse = query({
  ...STOREKEEPERS,
  input: monthsInput,
  run: ({ db, actor, input }): Promise<BrandUse[]> => selectUse(db, actor, input, sql`count(*) as fits`),
});
