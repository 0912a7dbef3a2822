import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { engineers } from "@/db/schema/masters";
import { payments } from "@/db/schema/payments";
import { ADMIN, type SignedIn } from "@/lib/platform/access/actor";
import { dayInput, idInput, moneyInput, orEmpty, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { lockCall } from "@/lib/service/calls/select-calls";
import { evaluateMoney, type Money, sumMoney } from "@/lib/values/money";
import { PAYMENT_METHODS } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import { SHORT_TEXT } from "@/lib/values/text";
import { toPaise } from "./account";
import { replaceNoted } from "./field-rules";
import { findPayment, notePayments } from "./find-payment";
import { type AccountId, ownerOf } from "./owner";
import type { Payment } from "./payment";
import { updateAccounts } from "./update-accounts";

export const paymentInput = z.object({
  amount: moneyInput.refine((amount) => Number(amount) > 0, "Must be more than ₹0"),
  method: z.enum(PAYMENT_METHODS, "Must be cash, upi, card or bank"),
  /** Who took it. None means the counter, but an engineer always names himself. */
  engineerId: orEmpty(idInput).default(null),
  day: orEmpty(dayInput.refine((day) => day <= today(), "Must not be in the future")).default(null),
  reference: orEmpty(textInput(SHORT_TEXT)).default(null),
});

export const refundInput = paymentInput.refine(
  ({ engineerId, method }) => engineerId === null || method === "cash",
  {
    path: ["method"],
    message: "An engineer can give back only cash",
  },
);

export type Entered = z.output<typeof paymentInput>;
type Taker = Pick<Payment, "engineerId" | "atCounter" | "takenByName">;

async function findTaker(db: Db, actor: SignedIn, named: number | null): Promise<Taker> {
  if (actor.role === "engineer" && (named ?? actor.id) !== actor.id) {
    throw new Refusal("forbidden", "You can enter only the payments that you took");
  }
  const engineerId = actor.role === "engineer" ? actor.id : named;
  if (engineerId === null) return { engineerId, atCounter: true, takenByName: actor.name };
  // The share lock holds off a delete or a merge until this save has committed.
  const [engineer] = await db
    .select({ name: engineers.name })
    .from(engineers)
    .where(eq(engineers.id, engineerId))
    .for("key share");
  if (!engineer)
    throw Refusal.onField("invalid", "engineerId", "This Engineer does not exist. Choose another.");
  return { engineerId, atCounter: false, takenByName: engineer.name };
}

/** For a call or a contract that this transaction has locked. */
export async function addPayment(
  db: Db,
  actor: SignedIn,
  { id, collected }: { id: AccountId; collected: Money | null },
  entered: Entered,
  kind: "payment" | "refund" = "payment",
): Promise<Payment> {
  const owner = ownerOf(id);
  const what = owner.callId ? "call" : "contract";
  const amount = kind === "refund" ? `-${entered.amount}` : entered.amount;
  const sum = sumMoney([collected, amount]) ?? amount;
  if (kind === "refund" && Number(sum) < 0) {
    throw Refusal.onField(
      "conflict",
      "amount",
      `Only ${formatRupees(collected ?? "0.00")} has been paid on this ${what}`,
    );
  }
  const checked = evaluateMoney(sum);
  if ("error" in checked)
    throw Refusal.onField("conflict", "amount", `The ${what}'s total: ${checked.error}`);

  const taker = await findTaker(db, actor, entered.engineerId);
  const [added] = await db
    .insert(payments)
    // The time after the lock was won, which tells whether the call was in the bin by then.
    .values({
      ...entered,
      ...taker,
      ...owner,
      kind,
      amount,
      day: entered.day ?? today(),
      enteredByName: actor.name,
      createdAt: sql`clock_timestamp()`,
    })
    .returning({ id: payments.id });
  await updateAccounts(db, { actor }, [id], (posting, account) => {
    if (taker.atCounter) replaceNoted(posting, account, toPaise(amount));
  });
  const payment = await findPayment(db, id, added?.id ?? 0);
  await notePayments(db, actor, kind, [payment]);
  return payment;
}

export const recordPayment = command({
  roles: ["admin", "teamLeader", "engineer"],
  keyedAs: "recordPayment",
  input: paymentInput.extend({ callId: idInput }),
  run: async ({ db, actor, input }): Promise<Payment> =>
    addPayment(db, actor, await lockCall(db, actor, input.callId), input),
});

/** Money given back to the customer, on the day that it was. */
export const recordRefund = command({
  roles: ADMIN,
  duty: "cash",
  keyedAs: "recordRefund",
  input: refundInput.safeExtend({ callId: idInput }),
  run: async ({ db, actor, input }): Promise<Payment> =>
    addPayment(db, actor, await lockCall(db, actor, input.callId), input, "refund"),
});
