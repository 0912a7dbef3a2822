import { z } from "zod";
import { MOST_LINES } from "@/lib/money/billing/document";
import { cancelInvoice } from "@/lib/money/invoices/cancel-invoice";
import { creditInvoice } from "@/lib/money/invoices/credit-invoice";
import { listUnbilledJobs, listUnpaidInvoices } from "@/lib/money/invoices/dues";
import { issueInvoice } from "@/lib/money/invoices/issue-invoice";
import { listInvoices, viewInvoice } from "@/lib/money/invoices/list-invoices";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import { draftBody, invoiceReply, wireInvoice } from "./bill-shapes";
import {
  answerRecorded,
  callersOf,
  dataReply,
  pagedReply,
  recordedReply,
  scalar,
  wirePageBy,
} from "./replies";

const RECORDS = { status: 201, keyed: true, reply: recordedReply(invoiceReply) } as const;

const text = z.string();
const unbilledReply = z.object({
  callId: z.coerce.string(),
  callNumber: text.nullable(),
  day: text,
  paid: text,
  billed: text,
  over: text,
});

const creditBody = z.object({
  line: scalar.describe("Its place in the invoice's lines, from 0"),
  amount: scalar.describe("With tax only if the invoice's prices are"),
  quantity: scalar.nullish(),
});

export const INVOICE_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "v1/invoices",
    summary: "Issue an invoice on a call, dated today",
    ...callersOf(issueInvoice),
    body: draftBody.extend({ callId: scalar }),
    ...RECORDS,
    handle: async ({ actor, body: { key, ...body } }) =>
      answerRecorded(await issueInvoice.once(actor, body, String(key)), wireInvoice),
  }),
  endpoint({
    method: "GET",
    path: "v1/invoices",
    summary: "List invoices and credit notes, the latest first, 100 a page",
    ...callersOf(listInvoices),
    query: listInvoices.input
      .pick({ kind: true })
      .extend({ month: parameter, search: parameter, callId: parameter, page: parameter }),
    reply: pagedReply(invoiceReply),
    handle: async ({ actor, query }) => wirePageBy(wireInvoice, await listInvoices(actor, query), query.page),
  }),
  endpoint({
    method: "GET",
    path: "v1/invoices/unpaid",
    summary: "List the unpaid invoices, the oldest first, 100 a page",
    ...callersOf(listUnpaidInvoices),
    query: listUnpaidInvoices.input.extend({ page: parameter }),
    reply: pagedReply(invoiceReply),
    handle: async ({ actor, query }) =>
      wirePageBy(wireInvoice, await listUnpaidInvoices(actor, query), query.page),
  }),
  endpoint({
    method: "GET",
    path: "v1/invoices/unbilled",
    summary: "List the closed calls that were paid more than they were billed, 100 a page",
    ...callersOf(listUnbilledJobs),
    query: z.object({ page: parameter }),
    reply: pagedReply(unbilledReply),
    handle: async ({ actor, query }) =>
      wirePageBy((job) => unbilledReply.parse(job), await listUnbilledJobs(actor, query), query.page),
  }),
  endpoint({
    method: "GET",
    path: "v1/invoices/{id}",
    summary: "Give an invoice or a credit note",
    ...callersOf(viewInvoice),
    reply: dataReply(invoiceReply),
    handle: async ({ actor, ids }) => ({ data: wireInvoice((await viewInvoice(actor, ids)).invoice) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/invoices/{id}/cancel",
    summary: "Cancel an invoice or a credit note whose month is not locked",
    ...callersOf(cancelInvoice),
    body: z.object({ reason: scalar }),
    reply: dataReply(invoiceReply),
    handle: async ({ actor, ids, body }) => ({
      data: wireInvoice(await cancelInvoice(actor, { ...body, ...ids })),
    }),
  }),
  endpoint({
    method: "POST",
    path: "v1/invoices/{id}/credit-notes",
    summary: "Credit some lines of an invoice, or all that is left of it",
    ...callersOf(creditInvoice),
    body: z.object({
      key: scalar,
      reason: scalar,
      lines: z.array(creditBody, "Must be a list of lines").max(MOST_LINES).optional(),
    }),
    ...RECORDS,
    handle: async ({ actor, ids, body: { key, ...body } }) =>
      answerRecorded(await creditInvoice.once(actor, { ...body, ...ids }, String(key)), wireInvoice),
  }),
];
