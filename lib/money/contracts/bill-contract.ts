import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { type Buyer, labourLine } from "@/lib/money/billing/document";
import { drawUp } from "@/lib/money/billing/draw-up";
import { ACCOUNTS, buyerInput } from "@/lib/money/billing/inputs";
import { lockBilling, needBilling } from "@/lib/money/billing/read-billing";
import { type Invoice, stillBills } from "@/lib/money/invoices/invoice";
import { findInvoice, selectInvoices } from "@/lib/money/invoices/select-invoices";
import { checkAddress, NUMBER_CONSTRAINTS, storeInvoice } from "@/lib/money/invoices/store-invoice";
import { lockContract, type SoldContract } from "@/lib/money/payments/sold-contract";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { type Day, formatDay } from "@/lib/values/day";

/** Why it takes no invoice now, if so. */
export function billingFault(contract: SoldContract, invoices: Invoice[]): string | null {
  const { number, imported, cancelled, price } = contract;
  const standing = invoices.find(stillBills);
  if (standing) return `${standing.byName} has already issued ${standing.number} for ${number}`;
  if (imported) return `${number} was imported, so it was billed elsewhere`;
  if (cancelled) return `${number} is cancelled, so there is nothing to bill`;
  return Number(price) === 0 ? `${number} is free, so there is nothing to bill` : null;
}

/** A `gstin` that is left out is the customer's, and a null one is none. Only the demo gives a `day`. */
type Options = {
  buyer?: Partial<Record<keyof Omit<Buyer, "phone">, string | null>> | null;
  eventKey?: string;
  day?: Day;
};

/** For the whole price. A contract has one invoice at a time: the next needs that one cancelled or wholly credited. */
export async function addContractInvoice(
  db: Db,
  actor: Actor,
  contractId: number,
  { buyer, eventKey, day }: Options = {},
): Promise<Invoice> {
  const contract = await lockContract(db, actor, contractId);
  const fault = billingFault(contract, await selectInvoices(db, sql`contract_id = ${contractId}`));
  if (fault) throw new Refusal("conflict", fault);
  await lockBilling(db);
  const billing = await needBilling(db);
  const { number, planName, from, to, price, customer, job } = contract;
  const usualGstin = billing.scheme === "unregistered" ? null : customer.gstin;
  const { name = null, address = null, state = null, gstin = usualGstin } = buyer ?? {};
  const description = `${planName ?? "Maintenance contract"}, ${number}, ${formatDay(from)} to ${formatDay(to)}`;
  const draft = {
    buyer: { name, address, state, gstin },
    pricesIncludeTax: true,
    lines: [labourLine(billing, description, price)],
  };
  const drawn = drawUp(billing, draft, customer, job);
  checkAddress(billing, drawn);
  const { id } = await storeInvoice(
    db,
    actor,
    { billing, kind: "invoice", day: day ?? today() },
    { ...drawn, contractId, eventKey },
  );
  return findInvoice(db, id);
}

export const issueContractInvoice = command({
  ...ACCOUNTS,
  keyedAs: "issueContractInvoice",
  input: z.object({
    contractId: idInput,
    buyer: buyerInput.extend({ gstin: buyerInput.shape.gstin.unwrap().optional() }).nullish(),
  }),
  constraints: NUMBER_CONSTRAINTS,
  run: ({ db, actor, input: { contractId, buyer } }): Promise<Invoice> =>
    addContractInvoice(db, actor, contractId, { buyer }),
});
