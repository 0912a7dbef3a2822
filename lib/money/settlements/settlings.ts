import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { SETTLED_EARLIER } from "@/db/schema/settlements";
import { lockAccounts } from "@/lib/money/payments/read-accounts";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { addDays } from "@/lib/values/day";
import { addHandIns } from "./add-hand-ins";
import { REVERSIBLE_DAYS, type Settling } from "./cash";

// A settling is the rows that one import or one confirmation marked as settled. They share their transaction's time.

const STANDING = sql`${SETTLED_EARLIER} and hand_ins.reverses_id is null
  and not exists (select from hand_ins later where later.reverses_id = hand_ins.id)`;

/** Bounded by day, so that looking for these does not read the whole ledger. */
export function recentlySettled(): SQL {
  return sql`hand_ins.day >= ${addDays(today(), -REVERSIBLE_DAYS)}::text::date and ${STANDING}`;
}

/** Newest first. The amount is what reversing would make owed again. */
export const listSettlings = query({
  roles: ADMIN,
  duty: "cash",
  input: z.object({}),
  lane: "long",
  run: ({ db }): Promise<Settling[]> =>
    queryRows<Settling>(
      db,
      sql`select min(hand_ins.id) as id, day::text, taken_by_name as "byName", count(*)::integer as calls,
        sum(amount)::text as amount
      from hand_ins where ${recentlySettled()}
      group by hand_ins.created_at, day, taken_by_name order by 1 desc`,
    ),
});

/** Adds the opposite of each row that `among` keeps, unless it has one already. */
export async function reverseSettled(db: Db, actor: Actor, among: SQL): Promise<void> {
  const standing = sql`from hand_ins where ${among} and ${STANDING}`;
  const found = await queryRows<{ id: number }>(db, sql`select call_id as id ${standing}`);
  await lockAccounts(
    db,
    found.map(({ id }) => id),
  );
  const opposites = sql`select call_id, contract_id, engineer_id, -amount, method, id ${standing}`;
  await addHandIns(db, { actor, source: "settlement" }, opposites);
}

/** Makes a settling's cash owed again. `id` is any of its rows. Asked again, it changes nothing. */
export const reverseSettling = command({
  roles: ADMIN,
  duty: "cash",
  input: byId,
  lane: "long",
  run: ({ db, actor, input }): Promise<void> =>
    reverseSettled(
      db,
      actor,
      sql`(day, created_at) = (select day, created_at from hand_ins where id = ${input.id})`,
    ),
});
