import Big from "big.js";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { handIns, SETTLED_EARLIER } from "@/db/schema/settlements";
import { accountOf } from "@/lib/money/payments/owner";
import { ofAccounts } from "@/lib/money/payments/owner-sql";
import { lockAccounts } from "@/lib/money/payments/read-accounts";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId, idInput, moneyInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { countsAsCash } from "@/lib/service/calls/cash-filter";
import { type Money, toMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { addHandIns } from "./add-hand-ins";
import { HAND_IN_METHODS, MAX_LINES } from "./cash";
import { readDueCalls } from "./due-calls";
import { holderInput } from "./engineer-cash";
import { reverseSettled } from "./settlings";

const lineInput = z
  .object({
    callId: idInput.optional(),
    contractId: idInput.optional(),
    /** As the list gave it. A script may leave it out. */
    stamp: z.string().max(100).optional(),
    amount: moneyInput.refine((amount) => Number(amount) > 0, "A hand-in must be more than ₹0"),
    method: z.enum(HAND_IN_METHODS, "Choose cash or UPI"),
  })
  .refine(({ callId, contractId }) => !callId !== !contractId, {
    path: ["callId"],
    message: "Give either a call or a contract",
  });

const linesInput = z
  .array(lineInput)
  .min(1, "Tick a call or type an amount")
  .max(MAX_LINES, `Confirm at most ${MAX_LINES} calls at a time`)
  .refine((lines) => new Set(lines.map(accountOf)).size === lines.length, "A call is listed twice");

function changedMeanwhile(what: string): Refusal {
  return new Refusal(
    "conflict",
    `${what} since this list was loaded. Nothing was recorded: check the amounts.`,
  );
}

/** Records every line or none. */
export const recordHandIns = command({
  roles: ADMIN,
  duty: "cash",
  keyedAs: "recordHandIns",
  input: holderInput.extend({ lines: linesInput }),
  async run({ db, actor, input: { engineerId, lines } }): Promise<{ calls: number; amount: Money }> {
    const ids = lines.map(accountOf);
    await lockAccounts(db, ids);
    const due = await readDueCalls(db, engineerId, ofAccounts(ids), MAX_LINES);
    for (const { stamp, amount, ...owner } of lines) {
      const call = due.find(({ id }) => id === accountOf(owner));
      if (!call) throw changedMeanwhile("A call has been settled, changed or deleted");
      const name = call.callNumber ?? call.customerName;
      if (call.stamp !== (stamp ?? call.stamp)) throw changedMeanwhile(`The cash on ${name} has changed`);
      if (Big(amount).gt(call.outstanding)) {
        throw new Refusal("conflict", `Only ${formatRupees(call.outstanding)} is due on ${name}`);
      }
    }
    await addHandIns(
      db,
      { actor },
      sql`select "callId", "contractId", ${engineerId}::integer, amount, method, null::integer
        from json_to_recordset(${JSON.stringify(lines)}::text::json) as line ("callId" integer, "contractId" integer, amount numeric, method text)`,
    );
    return {
      calls: lines.length,
      amount: toMoney(lines.reduce((sum, line) => sum.plus(line.amount), Big(0))),
    };
  },
});

/** Adds the opposite row. The first one stays. */
export const reverseHandIn = command({
  roles: ADMIN,
  duty: "cash",
  keyedAs: "reverseHandIn",
  input: byId,
  constraints: {
    hand_ins_reversed_once: () => new Refusal("conflict", "This hand-in has already been reversed"),
  },
  async run({ db, actor, input }): Promise<void> {
    const [row] = await db.select().from(handIns).where(eq(handIns.id, input.id));
    if (!row) throw new Refusal("notFound", "There is no such hand-in");
    if (row.method === "noted")
      throw new Refusal("invalid", "Change this amount in the call's Actual Receive");
    if (row.reversesId)
      throw new Refusal("invalid", "A reversal cannot be reversed. Record the hand-in again.");
    await lockAccounts(db, [accountOf(row)]);
    const own = eq(handIns.id, row.id);
    if ((await db.$count(handIns, and(own, countsAsCash(handIns.callId)))) === 0)
      throw new Refusal("conflict", "This call is in the bin. Restore it first.");
    if (await db.$count(handIns, and(own, SETTLED_EARLIER))) return reverseSettled(db, actor, own);
    await addHandIns(
      db,
      { actor },
      sql`select call_id, contract_id, engineer_id, -amount, method, id from hand_ins where ${own}`,
    );
  },
});
