import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { tidyName } from "@/lib/directory/masters/spelling";
import type { Day } from "@/lib/values/day";
import { routeKey, type Work } from "./coverage";

/** A kind of work, with its open calls and its recent ones, open or not. */
export type Demand = Work & { open: number; recent: number };

/** `near` is the route that most of a pincode's calls name. */
export type UsedAreas = { pincodes: { pincode: string; near: string | null }[]; routes: string[] };

const MOST_SUGGESTED = 300;

/** The busiest first. Each half reads an index of its own. */
export function readDemand(db: Db, since: Day): Promise<Demand[]> {
  const columns = sql`pincode, route, product_id, brand_id, closed, call_date`;
  return queryRows<Demand>(
    db,
    sql`select pincode, route, product_id as "productId", brand_id as "brandId",
        (count(*) filter (where not closed))::int as open,
        (count(*) filter (where call_date >= ${since}))::int as recent
      from (
        select ${columns} from calls where deleted_at is null and not closed and call_date < ${since}
        union all
        select ${columns} from calls where deleted_at is null and call_date >= ${since}
      ) wanted
      group by 1, 2, 3, 4 order by count(*) desc, 1, 2, 3, 4`,
  );
}

function groupsOf(demand: Demand[], keyOf: (kind: Demand) => string): Demand[][] {
  const groups = new Map<string, { calls: number; kinds: Demand[] }>();
  for (const kind of demand) {
    const key = keyOf(kind);
    if (!key) continue;
    const group = groups.get(key) ?? { calls: 0, kinds: [] };
    group.calls += Math.max(kind.open, kind.recent);
    group.kinds.push(kind);
    groups.set(key, group);
  }
  const busiest = [...groups.values()].sort((a, b) => b.calls - a.calls);
  return busiest.slice(0, MOST_SUGGESTED).map(({ kinds }) => kinds);
}

/** The pincodes and routes that calls use, the busiest first. */
export function usedAreas(demand: Demand[]): UsedAreas {
  const routesOf = (kinds: Demand[]): string[] =>
    groupsOf(kinds, ({ route }) => routeKey(route ?? "")).map(([first]) => tidyName(first?.route ?? ""));
  return {
    pincodes: groupsOf(demand, ({ pincode }) => pincode ?? "").map((kinds) => ({
      pincode: kinds[0]?.pincode ?? "",
      near: routesOf(kinds)[0] ?? null,
    })),
    routes: routesOf(demand),
  };
}
