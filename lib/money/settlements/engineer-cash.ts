import { and, eq, isNotNull, isNull, not, sql } from "drizzle-orm";
import { z } from "zod";
import { queryRows } from "@/db/connection";
import { handIns, SETTLED_EARLIER } from "@/db/schema/settlements";
import { OWNER_NAMES, withOwner } from "@/lib/money/payments/owner-sql";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput, orEmpty, pageInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { type DueCall, type LedgerRow, MAX_LINES } from "./cash";
import { readDueCalls } from "./due-calls";

const LEDGER_PAGE_SIZE = 25;

/** No `engineerId` means the cash on calls that had no engineer. */
export const holderInput = z.object({ engineerId: orEmpty(idInput).default(null) });

export const listDueCalls = query({
  roles: ADMIN,
  duty: "cash",
  input: holderInput,
  async run({ db, input }): Promise<{ calls: DueCall[]; total: number }> {
    const rows = await readDueCalls(db, input.engineerId, sql`true`, MAX_LINES);
    return { calls: rows.map(({ total: _, ...call }) => call), total: rows[0]?.total ?? 0 };
  },
});

export const listHandIns = query({
  roles: ADMIN,
  duty: "cash",
  input: holderInput.extend({
    page: pageInput,
    /** Lists the cash settled before Callbook instead, whose many rows would bury the real hand-ins. */
    settledEarlier: z.boolean().default(false),
  }),
  async run({ db, input }): Promise<{ rows: LedgerRow[]; more: boolean; hasSettledEarlier: boolean }> {
    // An imported Actual Receive has no day, and is not listed.
    const own = and(
      input.engineerId === null ? isNull(handIns.engineerId) : eq(handIns.engineerId, input.engineerId),
      isNotNull(handIns.day),
    );
    const rows = await queryRows<LedgerRow>(
      db,
      sql`select id, ${OWNER_NAMES}, amount::text, method, day::text, taken_by_name as "takenByName", case
          when method = 'noted' then 'typed'
          when reverses_id is not null then 'reversal'
          when exists (select from hand_ins later where later.reverses_id = page.id) then 'reversed'
          else 'standing' end as state
        from (
          select * from hand_ins where ${and(own, input.settledEarlier ? SETTLED_EARLIER : not(SETTLED_EARLIER))}
          order by id desc offset ${(input.page - 1) * LEDGER_PAGE_SIZE} limit ${LEDGER_PAGE_SIZE + 1}
        ) page ${withOwner("page")} order by id desc`,
    );
    const settled = await db
      .select({ id: handIns.id })
      .from(handIns)
      .where(and(own, SETTLED_EARLIER))
      .limit(1);
    return {
      rows: rows.slice(0, LEDGER_PAGE_SIZE),
      more: rows.length > LEDGER_PAGE_SIZE,
      hasSettledEarlier: settled.length > 0,
    };
  },
});
