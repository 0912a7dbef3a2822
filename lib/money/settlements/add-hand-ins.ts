import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { analyzeIfGrown } from "@/db/statistics";
import { accountOf, type Owner } from "@/lib/money/payments/owner";
import { updateAccounts } from "@/lib/money/payments/update-accounts";
import { today } from "@/lib/platform/settings/today";
import { addHistory } from "@/lib/service/calls/add-history";
import { type Author, isBookkeeping } from "@/lib/service/calls/change/source";

/**
 * Adds today's ledger row for each call, contract, engineer, amount, method and reversed row that `rows` gives. Their accounts must be
 * locked. Bookkeeping names nobody as the taker, which is what marks cash as settled before Callbook.
 */
export async function addHandIns(db: Db, author: Author, rows: SQL): Promise<void> {
  const { id, name } = author.actor;
  const added = await queryRows<Owner & { amount: string; method: string }>(
    db,
    sql`insert into hand_ins (call_id, contract_id, engineer_id, amount, method, reverses_id, day, taken_by_id, taken_by_name)
      select *, ${today()}::text::date, ${isBookkeeping(author) ? null : id}::integer, ${name}::text from (${rows}) added
      returning call_id as "callId", contract_id as "contractId", amount::text, method`,
  );
  await addHistory(
    db,
    author,
    added.flatMap(({ callId, amount, method }) =>
      callId ? { callId, changes: { hand_in: { from: null, to: amount, toName: method } } } : [],
    ),
  );
  // Erasing a call looks for its ledger rows, and would read them all if the planner believed the ledger empty.
  await analyzeIfGrown(db, "hand_ins", added.length);
  await updateAccounts(db, author, added.map(accountOf));
}
