import { sql } from "drizzle-orm";
import { z } from "zod";
import { queryRows } from "@/db/connection";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput, orEmpty } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { differences, IS_CARRIED } from "./account";
import { SHORTFALLS } from "./due";
import type { Carried } from "./payout";

/** What the next payouts will deduct, whatever period it arose in. */
export const listCarried = query({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({ engineerId: orEmpty(idInput).optional() }),
  run: ({ db, input: { engineerId } }): Promise<Carried[]> =>
    queryRows<Carried>(
      db,
      sql`select engineer_id as "engineerId", engineer_label(engineer_id) as "engineerName", call_id as "callId",
        call_name as "callName", reason, round(amount, 2)::text as amount
      from (
        select d.engineer_id, d.call_id, coalesce(c.call_number, c.customer_name) as call_name,
          case when c.deleted_at is not null then 'inBin'
            when c.engineer_id is distinct from d.engineer_id then 'reassigned'
            when d.commission <> 0 then 'commission' else 'advance' end as reason,
          d.advance - d.commission as amount
        from (${differences(IS_CARRIED)}) d join calls c on c.id = d.call_id
        union all select engineer_id, null, null, 'shortfall', amount from (${SHORTFALLS}) earlier
      ) carried where amount <> 0 ${engineerId ? sql`and engineer_id = ${engineerId}` : undefined}
      order by lower(engineer_label(engineer_id)), engineer_id, call_id`,
    ),
});
