import { sql } from "drizzle-orm";
import { z } from "zod";
import { queryRows } from "@/db/connection";
import { STAFF } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";

/** Route has no index, so years of closed calls are not read for it. */
const LATEST_CALLS = 20_000;
const MOST_ROUTES = 2000;

/** The routes of open and recent calls, each in its commonest spelling. */
export const listRoutes = query({
  roles: STAFF,
  input: z.object({}),
  async run({ db }): Promise<string[]> {
    const rows = await queryRows<{ route: string }>(
      db,
      sql`select route from (
        select (array_agg(route order by uses desc, route))[1] as route, sum(uses) as uses
        from (
          select route, count(*) as uses from (
            (select route from calls where deleted_at is null order by id desc limit ${LATEST_CALLS})
            union all select route from calls where deleted_at is null and not closed
          ) used where route is not null group by route
        ) spellings
        group by btrim(name_key(route)) order by uses desc limit ${MOST_ROUTES}
      ) commonest order by lower(route)`,
    );
    return rows.map(({ route }) => route);
  },
});
