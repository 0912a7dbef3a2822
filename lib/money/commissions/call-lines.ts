import { eq, sql } from "drizzle-orm";
import { queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { callNotFound } from "@/lib/service/calls/select-calls";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import { STANDS } from "./account";
import type { PayoutMethod } from "./payout";

export type CommissionLine = {
  id: number;
  engineerId: number | null;
  engineerName: string | null;
  day: Day;
  commission: Money;
  advance: Money;
  carried: boolean;
  byName: string | null;
  /** Null for a line that came from a Commission Date. */
  payout: { id: number; method: PayoutMethod; period: DayRange } | null;
  reversed: boolean;
};

/** Who was paid what for one call, oldest first. */
export const listCommissionLines = query({
  roles: ADMIN,
  duty: "accounts",
  input: byId,
  async run({ db, input }): Promise<CommissionLine[]> {
    if ((await db.$count(calls, eq(calls.id, input.id))) === 0) throw callNotFound();
    return queryRows<CommissionLine>(
      db,
      sql`select l.id, l.engineer_id as "engineerId", l.engineer_name as "engineerName", l.day::text,
        l.commission::text, l.advance::text, l.carried, l.by_name as "byName", not ${STANDS} as reversed,
        (select json_build_object('id', id, 'method', method, 'period', json_build_object('from', period_from, 'to', period_to))
          from commission_payouts where id = l.payout_id) as payout
      from commission_lines l where l.call_id = ${input.id} and l.reverses_id is null order by l.id`,
    );
  },
});
