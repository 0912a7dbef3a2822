import Big from "big.js";
import { and, count, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { engineers } from "@/db/schema/masters";
import { balances } from "@/db/schema/payments";
import { ENGINEER_LABEL } from "@/lib/directory/masters/engineer-label";
import { lockAccounts } from "@/lib/money/payments/read-accounts";
import { ADMIN } from "@/lib/platform/access/actor";
import { dayInput, rawInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { countsAsCash } from "@/lib/service/calls/cash-filter";
import { BOOKKEEPING } from "@/lib/service/calls/change/source";
import { madeBy } from "@/lib/service/calls/history";
import type { Day } from "@/lib/values/day";
import { type Money, sumMoney } from "@/lib/values/money";
import type { CashOnCalls, ImportedCash, ImportedCashNews } from "./cash";
import { settleEarlier } from "./settle-earlier";
import { recentlySettled } from "./settlings";

/** The call came from a file with its amount, and nobody has typed or handed in any of its cash since. */
const ONLY_IMPORTED = sql`(
  select bool_or(h.action = 'created' and ${madeBy(["import"])}) and bool_or(
    (h.changes ? 'collected' and coalesce(h.changes #>> '{collected,from}', '0')::numeric = 0)
    or (h.changes ?| array['collected', 'actual_receive', 'hand_in', 'payment'] and not ${madeBy(BOOKKEEPING)})
  ) is not true
  from call_history h where h.call_id = balances.call_id)`;

/** A condition on `balances`. */
function importedBefore(day: Day): SQL {
  return sql`${balances.holds} > 0 and ${balances.since} < ${day} and ${countsAsCash(balances.callId)} and ${ONLY_IMPORTED}`;
}

const beforeInput = z.object({
  before: dayInput.refine((day) => day <= today(), "Must not be in the future"),
});

const total = (rows: { amount: Money }[]): Money => sumMoney(rows.map(({ amount }) => amount)) ?? "0.00";

/** Whether Evening cash has anything to say of imported cash. Each answer stops at its first row. */
export const noticeImportedCash = query({
  roles: ADMIN,
  duty: "cash",
  input: z.object({}),
  async run({ db }): Promise<ImportedCashNews> {
    const [news = { owed: false, settled: false }] = await queryRows<ImportedCashNews>(
      db,
      sql`select exists (select from balances where ${importedBefore(today())}) as owed,
        exists (select from hand_ins where ${recentlySettled()}) as settled`,
    );
    return news;
  },
});

export const previewImportedCash = query({
  roles: ADMIN,
  duty: "cash",
  input: beforeInput,
  lane: "long",
  async run({ db, input }): Promise<ImportedCash> {
    const owed = db
      .select({
        holderId: balances.engineerId,
        calls: count().as("call_count"),
        amount: sql<Money>`sum(${balances.holds})::text`.as("amount"),
      })
      .from(balances)
      .where(importedBefore(input.before))
      .groupBy(balances.engineerId)
      .as("owed");
    const rows = await db
      .select({
        engineerId: engineers.id,
        name: sql<string>`coalesce(${ENGINEER_LABEL}, 'No engineer')`,
        calls: owed.calls,
        amount: owed.amount,
      })
      .from(owed)
      .leftJoin(engineers, eq(engineers.id, owed.holderId))
      .orderBy(sql`lower(${engineers.name})`, engineers.id);
    const callCount = rows.reduce((sum, row) => sum + row.calls, 0);
    return { engineers: rows, total: { calls: callCount, amount: total(rows) } };
  },
});

function findOwed(db: Db, where: SQL | undefined): Promise<{ id: number; amount: Money }[]> {
  return db
    .select({ id: sql<number>`${balances.callId}`, amount: balances.holds })
    .from(balances)
    .where(where);
}

/** Settles no more than was shown. Less is harmless: a colleague has dealt with the rest meanwhile. */
export const settleImportedCash = command({
  roles: ADMIN,
  duty: "cash",
  keyedAs: "settleImportedCash",
  lane: "long",
  input: beforeInput.extend({
    shown: z.object({
      calls: wholeNumberInput(0, 1_000_000_000),
      amount: rawInput().regex(/^\d{1,20}(\.\d\d?)?$/, "Must be an amount"),
    }),
  }),
  async run({ db, actor, input: { before, shown } }): Promise<CashOnCalls> {
    const covered = importedBefore(before);
    const seen = (await findOwed(db, covered)).map(({ id }) => id);
    await lockAccounts(db, seen);
    const owed = await findOwed(
      db,
      and(sql`${balances.callId} in (select unnest(${idArray(seen)}))`, covered),
    );
    const amount = total(owed);
    if (owed.length === 0) throw new Refusal("conflict", "No imported cash is owed from before that day.");
    if (owed.length > shown.calls || Big(amount).gt(shown.amount)) {
      throw new Refusal(
        "conflict",
        "There is more than you were shown. Nothing was marked: check the new figures.",
      );
    }
    const ids = owed.map(({ id }) => id);
    await settleEarlier(db, { actor, source: "settlement" }, ids);
    return { calls: ids.length, amount };
  },
});
