import { z } from "zod";
import { decideEstimate } from "@/lib/money/estimates/decide-estimate";
import { saveEstimate } from "@/lib/money/estimates/save-estimate";
import { listCallBills } from "@/lib/money/invoices/call-bills";
import { endpoint } from "../endpoint";
import { draftBody, estimateReply, invoiceReply, wireEstimate } from "./bill-shapes";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const billsReply = z
  .object({
    ...{
      estimates: z.array(estimateReply),
      invoices: z.array(invoiceReply),
      paid: z.string(),
      due: z.string(),
    },
    receipts: z.record(z.string(), z.string()).describe("Each receipt's page, by its payment's id"),
  })
  .nullable();

export const ESTIMATE_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "v1/calls/{id}/estimates",
    summary: "Make an estimate, or a new version of it",
    ...callersOf(saveEstimate),
    body: draftBody.extend({ visitingCharge: scalar.nullish() }),
    status: 201,
    keyed: true,
    reply: recordedReply(estimateReply),
    handle: async ({ actor, ids, body: { key, ...body } }) =>
      answerRecorded(await saveEstimate.once(actor, { ...body, callId: ids.id }, String(key)), wireEstimate),
  }),
  endpoint({
    method: "POST",
    path: "v1/estimates/{id}/decision",
    summary: "Record the customer's answer, or withdraw the estimate",
    ...callersOf(decideEstimate),
    body: decideEstimate.input.pick({ state: true }),
    reply: dataReply(estimateReply),
    handle: async ({ actor, ids, body }) => ({
      data: wireEstimate(await decideEstimate(actor, { ...body, ...ids })),
    }),
  }),
  endpoint({
    method: "GET",
    path: "v1/calls/{id}/bills",
    summary: "Give a call's estimates, invoices, credit notes and receipts, or null before billing is set up",
    ...callersOf(listCallBills),
    reply: dataReply(billsReply),
    handle: async ({ actor, ids }) => ({
      data: billsReply.parse(await listCallBills(actor, { callId: ids.id })),
    }),
  }),
];
