import { z } from "zod";
import { issueContractInvoice } from "@/lib/money/contracts/bill-contract";
import { listContractDues } from "@/lib/money/contracts/contract-dues";
import { recordContractPayment, recordContractRefund } from "@/lib/money/contracts/pay-contract";
import { viewContractMoney } from "@/lib/money/contracts/view-contract-money";
import { STAFF } from "@/lib/platform/access/actor";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import { buyerBody, invoiceReply, wireInvoice } from "./bill-shapes";
import { paymentBody, paymentReply, wirePayment } from "./payments";
import {
  answerRecorded,
  callersOf,
  dataReply,
  pagedReply,
  recordedReply,
  scalar,
  wirePageBy,
} from "./replies";

const text = z.string();
const dueReply = z.object({
  ...{ id: z.coerce.string(), number: text, day: text, price: text, paid: text, due: text },
  next: z.enum(["toBill", "toCollect", "toRefund", "toCredit"]),
});

const ENTRIES = [
  ["payments", "Record a payment on a contract", recordContractPayment, { roles: STAFF }],
  ["refunds", "Record money given back on a contract", recordContractRefund, callersOf(recordContractRefund)],
] as const;

export const CONTRACT_MONEY_ENDPOINTS = [
  ...ENTRIES.map(([name, summary, record, callers]) =>
    endpoint({
      method: "POST",
      path: `v1/contracts/{id}/${name}`,
      summary,
      ...callers,
      body: paymentBody,
      ...{ status: 201, keyed: true, reply: recordedReply(paymentReply) },
      handle: async ({ actor, ids, body: { key, ...body } }) =>
        answerRecorded(await record.once(actor, { ...body, contractId: ids.id }, String(key)), wirePayment),
    }),
  ),
  endpoint({
    method: "GET",
    path: "v1/contracts/{id}/payments",
    summary: "List a contract's payments and refunds, oldest first",
    ...callersOf(viewContractMoney),
    reply: dataReply(z.array(paymentReply)),
    handle: async ({ actor, ids }) => ({
      data: (await viewContractMoney(actor, { contractId: ids.id })).payments.map(wirePayment),
    }),
  }),
  endpoint({
    method: "POST",
    path: "v1/contracts/{id}/invoice",
    summary: "Issue a contract's invoice for its price, dated today",
    ...callersOf(issueContractInvoice),
    body: z.object({ key: scalar, buyer: buyerBody.describe("By default the customer, with their GSTIN") }),
    ...{ status: 201, keyed: true, reply: recordedReply(invoiceReply) },
    handle: async ({ actor, ids, body: { key, buyer } }) =>
      answerRecorded(
        await issueContractInvoice.once(actor, { buyer, contractId: ids.id }, String(key)),
        wireInvoice,
      ),
  }),
  endpoint({
    method: "GET",
    path: "v1/contract-dues",
    summary: "List the contracts that are still to bill, collect, refund or credit, 100 a page",
    ...callersOf(listContractDues),
    query: z.object({ page: parameter }),
    reply: pagedReply(dueReply),
    handle: async ({ actor, query }) =>
      wirePageBy((row) => dueReply.parse(row), await listContractDues(actor, query), query.page),
  }),
];
