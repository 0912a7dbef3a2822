import { eq, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { commissionPayouts } from "@/db/schema/commissions";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { lockEngineers } from "./account";
import { afterLinesAdded } from "./copies";
import { reverseDated } from "./dated";
import type { Payout } from "./payout";
import { readPayouts } from "./payouts";

async function findPayout(db: Db, id: number): Promise<Payout> {
  const [payout] = await readPayouts(db, eq(commissionPayouts.id, id));
  if (!payout) throw new Refusal("notFound", "There is no such payout");
  return payout;
}

/** Takes back one payout, today and by its own method. Its calls are unpaid again, and its deductions due again. */
export const reversePayout = command({
  roles: ADMIN,
  duty: "accounts",
  keyedAs: "reversePayout",
  input: byId,
  constraints: {
    commission_payouts_reversed_once: () => new Refusal("conflict", "This payout has already been reversed"),
  },
  async run({ db, actor, input: { id } }): Promise<Payout> {
    await lockEngineers(db, [(await findPayout(db, id)).engineerId]);
    const locked = await queryRows<{ id: number }>(
      db,
      sql`select id from calls where id = any (array(select call_id from commission_lines where payout_id = ${id}))
        order by id for no key update`,
    );
    await db.execute(sql`
      with reversal as (
        insert into commission_payouts (engineer_id, engineer_name, amount, method, day, reference, period_from,
          period_to, calls, commission, advances, brought_forward, on_account, paid_by_name, reverses_id)
        select engineer_id, engineer_name, -amount, method, ${today()}::text::date, reference, period_from,
          period_to, -calls, -commission, -advances, -brought_forward, -on_account, ${actor.name}, id
        from commission_payouts where id = ${id} returning id, day, paid_by_name
      )
      insert into commission_lines
        (payout_id, call_id, engineer_id, engineer_name, day, commission, advance, carried, by_name, reverses_id)
      select reversal.id, call_id, engineer_id, engineer_name, reversal.day, -commission, -advance, carried,
        paid_by_name, l.id
      from reversal, commission_lines l where l.payout_id = ${id}`);
    const callIds = locked.map((call) => call.id);
    await afterLinesAdded(db, actor, callIds);
    return findPayout(db, id);
  },
});

/** Says that a Commission Date was wrong, which emptying it cannot do once the call has gone to someone else. */
export const reverseDatedLine = command({
  roles: ADMIN,
  duty: "accounts",
  input: byId,
  async run({ db, actor, input: { id } }): Promise<void> {
    await db.execute(
      sql`select from calls where id = (select call_id from commission_lines where id = ${id}) for no key update`,
    );
    const callIds = await reverseDated(db, { actor }, sql`l.id = ${id}`);
    if (callIds.length === 0)
      throw new Refusal(
        "conflict",
        "This was already reversed, or is part of a payout and goes only with that",
      );
    await afterLinesAdded(db, actor, callIds);
  },
});
