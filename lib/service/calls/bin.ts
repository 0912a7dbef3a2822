import { eq, type SQL, sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Money } from "@/lib/values/money";
import { changeCalls, eraseCalls } from "./change/write-calls";
import { callCondition } from "./filter";
import { lockCall } from "./select-calls";

function oneCall(actor: Actor, id: number, inBin: boolean): SQL {
  return sql`${eq(calls.id, id)} and ${callCondition(actor, { inBin })}`;
}

function notInBin(): Refusal {
  return new Refusal("notFound", "This call is no longer in the bin");
}

function isInvoiced(): Refusal {
  return new Refusal("conflict", "This call is on an invoice, so it cannot be erased. It stays in the bin.");
}

/** Moves a call to the bin, where it keeps its call number. */
export const deleteCall = command({
  roles: ADMIN,
  input: byId,
  async run({ db, actor, input }): Promise<{ outstanding: Money }> {
    const where = oneCall(actor, input.id, false);
    const { held } = await lockCall(db, actor, input.id);
    await changeCalls(db, { actor }, { set: { deletedAt: sql`now()` }, where });
    return { outstanding: held?.amount ?? "0.00" };
  },
});

export const restoreCall = command({
  roles: ADMIN,
  input: byId,
  async run({ db, actor, input }): Promise<void> {
    const where = oneCall(actor, input.id, true);
    const restored = await changeCalls(db, { actor }, { set: { deletedAt: null }, where });
    if (restored.length === 0) throw notInBin();
  },
});

/** Erases a call that is in the bin for good, with its history. */
export const eraseCall = command({
  roles: ADMIN,
  input: byId,
  constraints: {
    commission_lines_call_id_calls_id_fk: () =>
      new Refusal(
        "conflict",
        "This call is in a commission payout, so it cannot be erased. It stays in the bin.",
      ),
    payments_call_id_calls_id_fk: () =>
      new Refusal(
        "conflict",
        "This call has payments, so it cannot be erased. Restore it and reverse them, or leave it in the bin.",
      ),
    part_lines_call_id_calls_id_fk: () =>
      new Refusal(
        "conflict",
        "This call has parts that are issued or fitted, so it cannot be erased. Take them back or reverse them, or leave it in the bin.",
      ),
    invoices_call_id_calls_id_fk: isInvoiced,
    invoices_estimate_id_estimates_id_fk: isInvoiced,
    invoice_calls_call_id_calls_id_fk: isInvoiced,
    hand_ins_call_id_calls_id_fk: () =>
      new Refusal(
        "conflict",
        "This call has hand-ins in the cash ledger, so it cannot be erased. It stays in the bin.",
      ),
  },
  async run({ db, actor, input }): Promise<void> {
    const erased = await eraseCalls(db, { actor }, oneCall(actor, input.id, true));
    if (erased.length === 0) throw notInBin();
  },
});
