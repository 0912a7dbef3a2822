import { lockMonth } from "@/lib/money/billing/month-locks";
import { saveBilling } from "@/lib/money/billing/save-billing";
import { createService } from "@/lib/money/billing/services";
import { issueBrandInvoice } from "@/lib/money/brand-invoices/issue-brand-invoice";
import { recordBrandReceipt } from "@/lib/money/brand-invoices/settle";
import { saveEstimate } from "@/lib/money/estimates/save-estimate";
import { creditInvoice } from "@/lib/money/invoices/credit-invoice";
import { issueInvoice } from "@/lib/money/invoices/issue-invoice";
import { updateCall } from "@/lib/service/calls/update-call";
import { aLine, KARNATAKA_GSTIN, SELLER } from "../billing";

/** The finished call owes the customer's share, of which a little is credited, and the brand's, of which a little is paid. */
export async function fillBills(admin) {
  await saveBilling(admin, { ...SELLER, terms: "মেরামতের গ্যারান্টি ৩০ দিন" });
  await createService(admin, { name: "Gas charging", price: 2500 });
  await saveEstimate(admin, { callId: 3, lines: [aLine("62.51")], visitingCharge: 300 });
  const { id } = await issueInvoice(admin, { callId: 3, lines: [aLine("62.51")] });
  await creditInvoice(admin, { id, reason: "Goodwill", lines: [{ line: 0, amount: 10 }] });
  const buyer = { address: "Bengaluru", gstin: KARNATAKA_GSTIN };
  const toBrand = await issueBrandInvoice(admin, { brandId: 1, month: "2026-04", buyer });
  await recordBrandReceipt(admin, { id: toBrand.id, amount: 49, tds: 1 });
  // Charged too late for that invoice.
  await updateCall(admin, { id: 2, changes: { brandId: 1, gdDate: "2026-04-02", serviceCharge: 300 } });
  await lockMonth(admin, { month: "2026-03" });
}
