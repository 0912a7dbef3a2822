import Big from "big.js";
import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { handIns } from "@/db/schema/settlements";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId, idInput, moneyInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { callCondition } from "@/lib/service/calls/filter";
import { type Money, toMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { MAX_LINES, PAYMENT_METHODS } from "./cash";
import { cashStamp } from "./engineer-cash";
import { SETTLED_EARLIER } from "./settle-earlier";
import { reverseSettled } from "./settlings";

const lineInput = z.object({
  callId: idInput,
  stamp: z.string().max(100),
  amount: moneyInput.refine((amount) => Number(amount) > 0, "A hand-in must be more than ₹0"),
  method: z.enum(PAYMENT_METHODS, "Choose cash or UPI"),
});

export type HandInLine = z.input<typeof lineInput>;

const linesInput = z
  .array(lineInput)
  .min(1, "Tick a call or type an amount")
  .max(MAX_LINES, `Confirm at most ${MAX_LINES} calls at a time`)
  .refine(
    (lines) => new Set(lines.map((line) => line.callId)).size === lines.length,
    "A call is listed twice",
  );

function changedMeanwhile(what: string): Refusal {
  return new Refusal(
    "conflict",
    `${what} since this list was loaded. Nothing was recorded: check the amounts.`,
  );
}

/** Records every line or none. */
export const recordHandIns = command({
  roles: ADMIN,
  keyedAs: "recordHandIns",
  input: z.object({ lines: linesInput }),
  async run({ db, actor, input: { lines } }): Promise<{ calls: number; amount: Money }> {
    const listed = inArray(
      calls.id,
      lines.map((line) => line.callId),
    );
    // Read after the lock and not with it, to see the ledger rows of whoever held it.
    await db.select({ id: calls.id }).from(calls).where(listed).orderBy(calls.id).for("no key update");
    const found = await db
      .select({
        id: calls.id,
        name: sql<string>`coalesce(${calls.callNumber}, ${calls.customerName})`,
        engineerId: calls.collectedById,
        outstanding: calls.outstanding,
        earlier: sql<Money | null>`case when handed_in is null then nullif(collected - outstanding, 0) end`,
        stamp: cashStamp,
      })
      .from(calls)
      .where(and(listed, callCondition(actor)));

    const rows = lines.flatMap(({ callId, stamp, amount, method }): (typeof handIns.$inferInsert)[] => {
      const call = found.find(({ id }) => id === callId);
      if (!call) throw changedMeanwhile("A call has been deleted");
      if (call.stamp !== stamp) throw changedMeanwhile(`The cash on ${call.name} has changed`);
      if (Big(amount).gt(call.outstanding)) {
        throw new Refusal("invalid", `Only ${formatRupees(call.outstanding)} is due on ${call.name}`);
      }
      const row = {
        callId,
        engineerId: call.engineerId,
        day: today(),
        takenById: actor.id,
        takenByName: actor.name,
      };
      const handIn = { ...row, amount, method };
      return call.earlier ? [{ ...row, amount: call.earlier, method: "earlier" }, handIn] : [handIn];
    });
    await db.insert(handIns).values(rows);
    return {
      calls: lines.length,
      amount: toMoney(lines.reduce((sum, line) => sum.plus(line.amount), Big(0))),
    };
  },
});

/** Adds the opposite row. The first one stays. */
export const reverseHandIn = command({
  roles: ADMIN,
  input: byId,
  constraints: {
    hand_ins_reversed_once: () => new Refusal("conflict", "This hand-in has already been reversed"),
  },
  async run({ db, actor, input }): Promise<void> {
    const [row] = await db.select().from(handIns).where(eq(handIns.id, input.id));
    if (!row) throw new Refusal("notFound", "There is no such hand-in");
    if (row.reversesId)
      throw new Refusal("invalid", "A reversal cannot be reversed. Record the hand-in again.");
    const [call] = await db
      .select({ id: calls.id })
      .from(calls)
      .where(and(eq(calls.id, row.callId), callCondition(actor)))
      .for("no key update");
    if (!call) throw new Refusal("conflict", "This call is in the bin. Restore it first.");
    const own = eq(handIns.id, row.id);
    if (await db.$count(handIns, and(own, SETTLED_EARLIER))) return reverseSettled(db, actor, own);
    await db.insert(handIns).values({
      callId: row.callId,
      engineerId: row.engineerId,
      amount: `-${row.amount}`,
      method: row.method,
      day: today(),
      takenById: actor.id,
      takenByName: actor.name,
      reversesId: row.id,
    });
  },
});
