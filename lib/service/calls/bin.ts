import { and, eq, type SQL, sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Money } from "@/lib/values/money";
import { callCondition } from "./filter";
import { callNotFound } from "./select-calls";

function oneCall(actor: Actor, id: number, inBin: boolean): SQL | undefined {
  return and(eq(calls.id, id), callCondition(actor, { inBin }));
}

function notInBin(): Refusal {
  return new Refusal("notFound", "This call is no longer in the bin");
}

/** Moves a call to the bin, where it keeps its call number. */
export const deleteCall = command({
  roles: ADMIN,
  input: byId,
  async run({ db, actor, input }): Promise<{ outstanding: Money }> {
    const [moved] = await db
      .update(calls)
      .set({ deletedAt: sql`now()` })
      .where(oneCall(actor, input.id, false))
      .returning({ outstanding: calls.outstanding });
    if (!moved) throw callNotFound();
    return moved;
  },
});

export const restoreCall = command({
  roles: ADMIN,
  input: byId,
  async run({ db, actor, input }): Promise<void> {
    const restored = await db
      .update(calls)
      .set({ deletedAt: null })
      .where(oneCall(actor, input.id, true))
      .returning({ id: calls.id });
    if (restored.length === 0) throw notInBin();
  },
});

/** Erases a call that is in the bin for good, with its history. */
export const eraseCall = command({
  roles: ADMIN,
  input: byId,
  constraints: {
    hand_ins_call_id_calls_id_fk: () =>
      new Refusal(
        "conflict",
        "This call has hand-ins in the cash ledger, so it cannot be erased. It stays in the bin.",
      ),
  },
  async run({ db, actor, input }): Promise<void> {
    const erased = await db
      .delete(calls)
      .where(oneCall(actor, input.id, true))
      .returning({ id: calls.id });
    if (erased.length === 0) throw notInBin();
  },
});
