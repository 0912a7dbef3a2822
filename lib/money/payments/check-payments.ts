import { z } from "zod";
import { paymentChecks } from "@/db/schema/payments";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId, moneyInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { formatRupees } from "@/lib/values/rupees";
import { toPayment, total } from "./account";
import { replaceNoted } from "./field-rules";
import { accountsOfPayments, notePayments, paymentNotFound } from "./find-payment";
import { MAX_CHECKED, type Payment, STATE_LABELS, VERDICTS, type Verdict } from "./payment";
import { lockAccounts, readAccounts } from "./read-accounts";
import { updateAccounts } from "./update-accounts";

/** `amount` and `state` are what the user was shown. */
const seenInput = byId.extend({ amount: moneyInput.optional(), state: z.enum(VERDICTS).optional() });

function checkAsSeen(
  payment: Payment | undefined,
  seen: z.output<typeof seenInput>,
  verdict: Verdict,
): Payment {
  if (!payment) throw paymentNotFound();
  const { state, amount, takenByName } = payment;
  if (state === "cash" || state === "received") {
    throw new Refusal("conflict", "Only an engineer's UPI, card or bank payment is confirmed");
  }
  const isOvertaken = state === "reversed" || (state !== verdict && state !== (seen.state ?? state));
  const now = isOvertaken
    ? `“${STATE_LABELS[state]}”`
    : amount !== (seen.amount ?? amount) && formatRupees(amount);
  if (!now) return payment;
  const named = `${takenByName}'s payment of ${formatRupees(seen.amount ?? payment.firstAmount)}`;
  throw new Refusal("conflict", `${named} is now ${now}. Nothing was changed: check the list.`);
}

/** Says whether engineers' UPI, card and bank payments arrived. One that is refused becomes its taker's debt. */
export const checkPayments = command({
  roles: ADMIN,
  duty: "cash",
  keyedAs: "checkPayments",
  input: z.object({
    verdict: z.enum(VERDICTS, "Must be confirmed, refused or toConfirm"),
    payments: z
      .array(seenInput)
      .min(1, "Tick a payment")
      .max(MAX_CHECKED, `Tick at most ${MAX_CHECKED} at a time`),
  }),
  async run({ db, actor, input: { verdict, payments: seen } }): Promise<Payment[]> {
    const accountIds = await accountsOfPayments(
      db,
      seen.map(({ id }) => id),
    );
    await lockAccounts(db, accountIds);
    const all = (await readAccounts(db, accountIds)).flatMap(({ payments }) => payments.map(toPayment));
    const chosen = [
      ...new Set(
        seen.map((each) =>
          checkAsSeen(
            all.find(({ id }) => id === each.id),
            each,
            verdict,
          ),
        ),
      ),
    ];
    const changing = chosen.filter(({ state }) => state !== verdict);
    if (changing.length > 0) {
      await db
        .insert(paymentChecks)
        .values(changing.map(({ id, amount }) => ({ paymentId: id, verdict, amount, byName: actor.name })));
      const arrived = verdict === "confirmed" ? changing : [];
      await updateAccounts(db, { actor }, accountIds, (posting, account) => {
        const own = account.payments.filter(({ id }) => arrived.some((payment) => payment.id === id));
        replaceNoted(posting, account, total(own));
      });
      await notePayments(db, actor, verdict, changing);
    }
    return chosen.map((payment) => ({ ...payment, state: verdict }));
  },
});
