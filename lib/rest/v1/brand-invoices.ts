import { z } from "zod";
import { issueBrandInvoice } from "@/lib/money/brand-invoices/issue-brand-invoice";
import { listSettlements, recordBrandReceipt, reverseBrandReceipt } from "@/lib/money/brand-invoices/settle";
import { masterLookup } from "../calls/master-ids";
import { endpoint } from "../endpoint";
import { buyerBody, invoiceReply, wireInvoice } from "./bill-shapes";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const RECORDS = { status: 201, keyed: true, reply: recordedReply(invoiceReply) } as const;

const [text, id] = [z.string(), z.coerce.string().nullable()];
const settlementsReply = z.array(
  z.object({
    payoutId: id,
    receiptId: id,
    name: text.nullable(),
    day: text,
    amount: text,
    tds: text,
    reversed: z.boolean(),
  }),
);

export const BRAND_INVOICE_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "v1/brand-invoices",
    summary: "Bill a brand for a month's warranty calls",
    ...callersOf(issueBrandInvoice),
    body: z.object({
      ...{ key: scalar, brand: scalar, hsn: scalar.optional(), gstRate: scalar.optional() },
      month: z.string("Must be a month such as 2026-04"),
      buyer: buyerBody.describe("By default as on the brand's last invoice"),
    }),
    fieldNames: { brandId: "brand" },
    ...RECORDS,
    async handle({ actor, body: { key, brand, ...body } }) {
      const brandId = (await masterLookup(actor)("brand", brand)) ?? "";
      return answerRecorded(
        await issueBrandInvoice.once(actor, { ...body, brandId }, String(key)),
        wireInvoice,
      );
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/brand-invoices/{id}/settlements",
    summary: "List the payout files and receipts that pay a brand's invoice",
    ...callersOf(listSettlements),
    reply: dataReply(settlementsReply),
    handle: async ({ actor, ids }) => ({ data: settlementsReply.parse(await listSettlements(actor, ids)) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/brand-invoices/{id}/receipts",
    summary: "Record money from a brand that no payout file shows",
    ...callersOf(recordBrandReceipt),
    body: z.object({
      ...{ key: scalar, amount: scalar, tds: scalar.nullish(), reference: scalar.nullish() },
      day: z.string("Must be a date such as 2026-04-03").nullish(),
    }),
    ...RECORDS,
    handle: async ({ actor, ids, body: { key, ...body } }) =>
      answerRecorded(await recordBrandReceipt.once(actor, { ...body, ...ids }, String(key)), wireInvoice),
  }),
  endpoint({
    method: "POST",
    path: "v1/brand-receipts/{id}/reverse",
    summary: "Reverse a brand's receipt that was a mistake",
    ...callersOf(reverseBrandReceipt),
    reply: dataReply(invoiceReply),
    handle: async ({ actor, ids }) => ({ data: wireInvoice(await reverseBrandReceipt(actor, ids)) }),
  }),
];
