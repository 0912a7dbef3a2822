import { saveBilling } from "@/lib/money/billing/save-billing";
import { listCallBills } from "@/lib/money/invoices/call-bills";
import { issueInvoice } from "@/lib/money/invoices/issue-invoice";
import { viewInvoice } from "@/lib/money/invoices/list-invoices";
import { recordPayment } from "@/lib/money/payments/record-payment";
import { createCall } from "@/lib/service/calls/create-call";
import { anActor, callValues } from "./records";

/** Valid, and of Gujarat, Karnataka and Tamil Nadu. */
export const [OWN_GSTIN, KARNATAKA_GSTIN, TAMIL_GSTIN] = [
  "24AAQCA8719H1ZC",
  "29AABCR1718E1ZL",
  "33AAAAR6720M1ZG",
];

export const SELLER = {
  legalName: "Cool Care",
  address: "1 Ring Road, Surat",
  gstin: OWN_GSTIN,
  upiId: "coolcare@okbank",
};

export const aLine = (price, values = {}) => ({
  description: "Repair labour",
  hsn: "998715",
  quantity: 1,
  gstRate: 18,
  price,
  ...values,
});

export const tokenOf = (path) => path.split("/").at(-1);

/** A regular seller in Gujarat, and short ways for its admin to bill. */
export async function aBillingDesk(setUp = {}, given = undefined) {
  const admin = given ?? (await anActor("admin"));
  await saveBilling(admin, { ...SELLER, ...setUp });
  return {
    admin,
    call: async (values = {}) =>
      createCall(admin, { values: await callValues({ address: "12 Lake Road", ...values }) }),
    bill: (call, price = 1000, more = {}) =>
      issueInvoice(admin, { callId: call.id, lines: [aLine(price)], ...more }),
    pay: (call, amount, more = {}) =>
      recordPayment(admin, { callId: call.id, amount, method: "cash", ...more }),
    now: async ({ id }) => (await viewInvoice(admin, { id })).invoice,
    billsOf: (call) => listCallBills(admin, { callId: call.id }),
  };
}
