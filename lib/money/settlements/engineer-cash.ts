import { and, desc, eq, isNull, not, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { handIns } from "@/db/schema/settlements";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput, orEmpty, pageInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { callCondition } from "@/lib/service/calls/filter";
import { type DueCall, type LedgerRow, MAX_LINES } from "./cash";
import { SETTLED_EARLIER } from "./settle-earlier";

const LEDGER_PAGE_SIZE = 25;

/** No `engineerId` means the cash on calls that had no engineer. */
const holderInput = z.object({ engineerId: orEmpty(idInput).default(null) });

const heldBy = (column: PgColumn, id: number | null): SQL => (id === null ? isNull(column) : eq(column, id));

/** Counts the ledger rows too, since a hand-in and its reversal leave the amounts as they were. */
export const cashStamp = sql<string>`concat_ws(':', calls.collected_by_id, calls.collected, calls.outstanding,
  (select count(*) from hand_ins where call_id = calls.id))`;

/** Newest first, so that this evening's calls are on top. */
export const listDueCalls = query({
  roles: ADMIN,
  input: holderInput,
  async run({ db, actor, input }): Promise<{ calls: DueCall[]; total: number }> {
    const due = and(
      callCondition(actor, { outstanding: true }),
      heldBy(calls.collectedById, input.engineerId),
    );
    const { id, callNumber, customerName, collectedOn, collected, outstanding } = calls;
    const rows = await db
      .select({ id, callNumber, customerName, collectedOn, collected, outstanding, stamp: cashStamp })
      .from(calls)
      .where(due)
      .orderBy(desc(collectedOn), desc(id))
      .limit(MAX_LINES);
    return { calls: rows, total: rows.length < MAX_LINES ? rows.length : await db.$count(calls, due) };
  },
});

export const listHandIns = query({
  roles: ADMIN,
  input: holderInput.extend({
    page: pageInput,
    /** Lists the cash settled before Callbook instead, whose many rows would bury the real hand-ins. */
    settledEarlier: z.boolean().default(false),
  }),
  async run({ db, input }): Promise<{ rows: LedgerRow[]; more: boolean; hasSettledEarlier: boolean }> {
    const own = heldBy(handIns.engineerId, input.engineerId);
    const { id, amount, method, day, takenByName } = handIns;
    const state = sql<LedgerRow["state"]>`case
      when ${handIns.reversesId} is not null then 'reversal'
      when exists (select from hand_ins later where later.reverses_id = hand_ins.id) then 'reversed'
      else 'standing' end`;
    const { callNumber, customerName } = calls;
    const rows = await db
      .select({ id, callNumber, customerName, amount, method, day, takenByName, state })
      .from(handIns)
      .innerJoin(calls, eq(calls.id, handIns.callId))
      .where(and(own, input.settledEarlier ? SETTLED_EARLIER : not(SETTLED_EARLIER)))
      .orderBy(desc(id))
      .offset((input.page - 1) * LEDGER_PAGE_SIZE)
      .limit(LEDGER_PAGE_SIZE + 1);
    const settled = await db.select({ id }).from(handIns).where(and(own, SETTLED_EARLIER)).limit(1);
    return {
      rows: rows.slice(0, LEDGER_PAGE_SIZE),
      more: rows.length > LEDGER_PAGE_SIZE,
      hasSettledEarlier: settled.length > 0,
    };
  },
});
