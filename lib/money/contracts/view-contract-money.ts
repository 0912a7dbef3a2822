import { sql } from "drizzle-orm";
import { z } from "zod";
import type { BillingTerms } from "@/lib/money/billing/billing";
import { readBilling, termsOf } from "@/lib/money/billing/read-billing";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { receiptPaths } from "@/lib/money/invoices/receipts";
import { selectInvoices } from "@/lib/money/invoices/select-invoices";
import { listed } from "@/lib/money/payments/list-payments";
import { accountOf } from "@/lib/money/payments/owner";
import type { CallPayments } from "@/lib/money/payments/payment";
import { readAccounts } from "@/lib/money/payments/read-accounts";
import { findSoldContract, type SoldContract } from "@/lib/money/payments/sold-contract";
import { STAFF } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import type { Day } from "@/lib/values/day";
import { billingFault } from "./bill-contract";

export type ContractAccount = CallPayments & {
  contract: SoldContract;
  /** Null for a centre that has not set up billing. */
  terms: BillingTerms | null;
  /** Oldest first. */
  invoices: Invoice[];
  /** By payment's id. */
  receipts: Record<number, string>;
  mayBill: boolean;
  needsInvoice: boolean;
  today: Day;
};

export const viewContractMoney = query({
  roles: STAFF,
  input: z.object({ contractId: idInput }),
  async run({ db, actor, input: { contractId } }): Promise<ContractAccount> {
    const contract = await findSoldContract(db, contractId);
    const ids = [accountOf({ contractId })];
    const [account] = await readAccounts(db, ids);
    const billing = await readBilling(db);
    const invoices = await selectInvoices(db, sql`contract_id = ${contractId}`);
    return {
      ...{ contract, invoices },
      payments: account ? listed(actor, account) : [],
      total: contract.paid,
      terms: billing && termsOf(billing),
      receipts: billing ? await receiptPaths(db, ids) : {},
      mayBill: hasDuty(actor, "accounts"),
      needsInvoice: billing !== null && billingFault(contract, invoices) === null,
      today: today(),
    };
  },
});
