import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { violatedConstraint } from "@/db/errors";
import type { Contract } from "@/lib/care/contracts/contract";
import type { Sale } from "@/lib/care/contracts/inputs";
import { readPlans } from "@/lib/care/contracts/plans";
import { selectContracts } from "@/lib/care/contracts/select-contracts";
import { addContract, checkCoveredOnce } from "@/lib/care/contracts/sell-contract";
import { readBilling } from "@/lib/money/billing/read-billing";
import { addContractInvoice } from "@/lib/money/contracts/bill-contract";
import { addContractPayment } from "@/lib/money/contracts/pay-contract";
import { NUMBER_CONSTRAINTS } from "@/lib/money/invoices/store-invoice";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { addHistory, type ContractDeed } from "@/lib/service/calls/add-history";
import { addDays, daysBetween, endOfTerm } from "@/lib/values/day";
import type { SaleDeed } from "./job-event";
import { type Arrival, type Received, takenAway } from "./locked-job";
import { wasOffered } from "./plan-seal";
import { describeSale, describeSaleMoney } from "./sale-words";

/** Undoes what is refused, and resolves to why. As a fault, a clash of numbers would hold up the job's payments. */
async function attempt<Result extends object>(
  db: Db,
  work: (tx: Db) => Promise<Result>,
): Promise<Result | string> {
  try {
    return await db.transaction(work);
  } catch (error) {
    const cause =
      violatedConstraint(error) === "invoices_number" ? NUMBER_CONSTRAINTS.invoices_number() : error;
    if (!isRefusal(cause)) throw error;
    return cause.message.replace(/\.?$/, ".");
  }
}

async function saleOf({ db, call }: Arrival, { plan, from, serial }: SaleDeed): Promise<Sale> {
  const { contactNumber: mobile, customerName: name, address, brandId, productId, modelNumber: model } = call;
  const { months, price, visits, partsCovered } = plan;
  return {
    ...{ mobile, name, address, brandId, productId, model, price, visits, partsCovered, from },
    serial: serial ?? call.indoorSerial ?? call.outdoorSerial,
    planId: (await readPlans(db)).find(({ id }) => id === plan.id)?.id ?? null,
    to: endOfTerm(from, months),
    askIfCovered: false,
  };
}

/** A renewal follows the contract that it names. Anything else starts on the day of the sale, whatever his clock said. */
async function placed({ db, day }: Arrival, deed: SaleDeed): Promise<{ deed: SaleDeed; old?: Contract }> {
  const [old] = await selectContracts(db, sql`c.id = ${deed.renews ?? 0}`);
  if (old && old.to >= addDays(day, -1) && addDays(old.to, 1) === deed.from) return { deed, old };
  return { deed: Math.abs(daysBetween(day, deed.from)) > 1 ? { ...deed, from: day } : deed };
}

async function invoice({ db, engineer, event }: Arrival, { id, price }: Contract): Promise<string | false> {
  if (Number(price) === 0 || !(await readBilling(db))) return false;
  const issued = await attempt(db, (tx) => addContractInvoice(tx, engineer, id, { eventKey: event.key }));
  return typeof issued === "string" && `It could not be billed. ${issued}`;
}

/**
 * The customer has agreed and may have paid, so it stands whatever has become of the job. One that is refused but was
 * paid for is kept as a cancelled contract, so that the money is in his cash and can be refunded. The caller has
 * `lockContracts`.
 */
export async function receiveSale(arrival: Arrival, sent: SaleDeed): Promise<Received> {
  const { db, engineer, call, event, day } = arrival;
  const { deed, old } = await placed(arrival, sent);
  const sale = await saleOf(arrival, deed);
  const origin = { engineerId: engineer.id, soldOnCallId: call.id, eventKey: event.key, soldOn: day };
  const sold = await attempt(db, async (tx) => {
    if (!(await wasOffered(tx, deed.plan)))
      throw new Refusal("invalid", "No plan was offered on these terms");
    if (old?.renewal)
      throw new Refusal("conflict", `${old.number} had been renewed as ${old.renewal.number}`);
    const renewsId = old && !old.cancelled ? old.id : null;
    return addContract(tx, engineer, sale, { ...origin, renewsId, planName: deed.plan.name });
  });

  const isSold = typeof sold !== "string";
  const cancelled = {
    cancelledOn: today(),
    cancelledByName: "Callbook",
    cancelReason: `It was refused on arrival: ${sold}`,
  };
  const contract = isSold
    ? sold
    : deed.paid && (await addContract(db, engineer, { ...sale, visits: 0 }, { ...origin, ...cancelled }));
  const payment =
    contract && deed.paid && Number(sale.price) > 0
      ? await addContractPayment(db, engineer, contract.id, { ...deed.paid, amount: sale.price, day })
      : undefined;
  const twin =
    isSold && (await attempt(db, async (tx) => checkCoveredOnce(tx, sold.id, true).then(() => sold)));
  const notes = isSold ? [typeof twin === "string" && twin, await invoice(arrival, sold)] : [sold];
  const note = notes.filter(Boolean).join(" ");

  const link = contract && { id: contract.id, number: contract.number };
  const told: ContractDeed = {
    sold: isSold ? sold.number : null,
    words: [`${describeSale(deed)}.`, `${describeSaleMoney(deed)}.`, note].join(" ").trim(),
  };
  await addHistory(db, { actor: engineer }, [{ callId: call.id, changes: { contract: told } }]);
  return {
    reason: isSold ? (note ? "checkSale" : takenAway(arrival)) : "notSold",
    held: { ...deed, outcome: { isSold, contract: link, note } },
    paymentId: payment?.id,
  };
}
