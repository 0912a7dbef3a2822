import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { STAFF } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { addDays, type Day } from "@/lib/values/day";
import { type Coverage, type CrewMember, routeKey } from "./coverage";
import { callsIn, habitsOf, LEARNT_DAYS, type Tallies, type Trait } from "./habits";
import { type NamedCoverage, nameCoverage } from "./named";
import { readCrew } from "./read-crew";
import { readCatalogue, tidyCoverage } from "./store";

/** `calls` is how many it was learnt from. */
export type Offer = {
  engineerId: number;
  name: string;
  calls: number;
  coverage: Coverage;
  named: NamedCoverage;
};

type Count = { engineerId: number; trait: Trait; value: string; calls: number };

/** One pass over the index of call dates. A call with no Visit Date was visited on its GD Date. */
function countTraits(db: Db, day: Day): Promise<Count[]> {
  return queryRows<Count>(
    db,
    sql`select * from (
        select engineer_id as "engineerId", count(*)::int as calls,
          case when pincode is not null then 'pincode' when route is not null then 'route'
            when product_id is not null then 'product' when brand_id is not null then 'brand' else 'day' end as trait,
          coalesce(pincode, route, product_id::text, brand_id::text, to_char(day, 'YYYY-MM-DD')) as value
        from (
          select engineer_id, pincode, case when pincode is null then route end as route, product_id, brand_id,
            case when coalesce(visit_date, gd_date) <= ${day} then coalesce(visit_date, gd_date) end as day
          from calls
          where deleted_at is null and call_date between ${addDays(day, 1 - LEARNT_DAYS)} and ${day}
            and engineer_id is not null
        ) recent
        group by engineer_id, grouping sets (pincode, route, product_id, brand_id, day)
      ) counts where value is not null order by calls desc, value`,
  );
}

function tally(counts: Count[]): Tallies {
  const tallies: Tallies = {
    pincode: new Map(),
    route: new Map(),
    product: new Map(),
    brand: new Map(),
    day: new Map(),
  };
  for (const { trait, value, calls } of counts)
    tallies[trait].set(value, (tallies[trait].get(value) ?? 0) + calls);
  return tallies;
}

/** Gives each route its commonest spelling, which comes first. */
function withOneSpelling(counts: Count[]): Count[] {
  const spellings = new Map<string, string>();
  return counts.flatMap((count) => {
    if (count.trait !== "route") return count;
    const key = routeKey(count.value);
    const value = spellings.get(key) ?? count.value;
    spellings.set(key, value);
    return key ? { ...count, value } : [];
  });
}

async function learnOffers(db: Db, crew: CrewMember[], day: Day): Promise<Offer[]> {
  const lacking = crew.filter(({ active, coverage }) => active && !coverage);
  if (lacking.length === 0) return [];
  const counts = withOneSpelling(await countTraits(db, day));
  const [centre, catalogue] = [tally(counts), await readCatalogue(db)];
  return lacking.flatMap(({ id, name }) => {
    const own = tally(counts.filter(({ engineerId }) => engineerId === id));
    const habits = habitsOf(own, centre);
    if (!habits) return [];
    const coverage = tidyCoverage(habits);
    return { engineerId: id, name, calls: callsIn(own), coverage, named: nameCoverage(coverage, catalogue) };
  });
}

/** What recent calls show of each active engineer who has no coverage. It saves nothing. */
export const learnCoverage = query({
  roles: STAFF,
  input: z.object({}),
  run: async ({ db }): Promise<Offer[]> => learnOffers(db, await readCrew(db, today()), today()),
});
