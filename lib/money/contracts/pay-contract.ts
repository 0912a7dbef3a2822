import type { Db } from "@/db/connection";
import { accountOf } from "@/lib/money/payments/owner";
import type { Payment } from "@/lib/money/payments/payment";
import { addPayment, type Entered, paymentInput, refundInput } from "@/lib/money/payments/record-payment";
import { lockContract } from "@/lib/money/payments/sold-contract";
import { ADMIN, type SignedIn } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";

/** Money that has changed hands is recorded whatever has become of the contract. With no `engineerId`, staff took it at the counter. */
export async function addContractPayment(
  db: Db,
  actor: SignedIn,
  contractId: number,
  entered: Pick<Entered, "amount" | "method"> & Partial<Entered>,
  kind: "payment" | "refund" = "payment",
): Promise<Payment> {
  const { amount, method, engineerId = null, day = null, reference = null } = entered;
  const { paid } = await lockContract(db, actor, contractId);
  const account = { id: accountOf({ contractId }), collected: paid };
  return addPayment(db, actor, account, { amount, method, engineerId, day, reference }, kind);
}

export const recordContractPayment = command({
  roles: ["admin", "teamLeader", "engineer"],
  keyedAs: "recordContractPayment",
  input: paymentInput.extend({ contractId: idInput }),
  run: ({ db, actor, input }): Promise<Payment> => addContractPayment(db, actor, input.contractId, input),
});

export const recordContractRefund = command({
  roles: ADMIN,
  duty: "cash",
  keyedAs: "recordContractRefund",
  input: refundInput.safeExtend({ contractId: idInput }),
  run: ({ db, actor, input }): Promise<Payment> =>
    addContractPayment(db, actor, input.contractId, input, "refund"),
});
