import { z } from "zod";
import { checkPayments } from "@/lib/money/payments/check-payments";
import { listPayments, listWaitingPayments } from "@/lib/money/payments/list-payments";
import { type Payment, STATE_LABELS, VERDICTS } from "@/lib/money/payments/payment";
import { recordPayment, recordRefund } from "@/lib/money/payments/record-payment";
import { reversePayment } from "@/lib/money/payments/reverse-payment";
import { STAFF } from "@/lib/platform/access/actor";
import { PAYMENT_METHODS } from "@/lib/values/payment-method";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

export const paymentReply = z
  .object({
    id: z.string(),
    callId: z.string().nullable().describe("Null for a payment on a contract"),
    contractId: z.string().nullable(),
    amount: z.string(),
    method: z.enum(PAYMENT_METHODS),
    engineerId: z.string().nullable(),
    takenBy: z.string().nullable(),
    day: z.string(),
    reference: z.string().nullable(),
    state: z.enum(Object.keys(STATE_LABELS)),
  })
  .meta({ id: "Payment" });

export function wirePayment(payment: Payment): z.output<typeof paymentReply> {
  const { id, callId, contractId, amount, method, engineerId, takenByName, day, reference, state } = payment;
  const ids = {
    id: String(id),
    callId: callId?.toString() ?? null,
    contractId: contractId?.toString() ?? null,
    engineerId: engineerId?.toString() ?? null,
  };
  return { ...ids, amount, method, takenBy: takenByName, day, reference, state };
}

const keyed = z.object({ key: scalar });

export const paymentBody = keyed.extend({
  amount: scalar,
  method: z.enum(PAYMENT_METHODS, "Must be cash, upi, card or bank"),
  engineerId: scalar.nullish().describe("Who took it. Without one, it was taken at the counter."),
  day: z.string("Must be a date such as 2026-04-03").nullish(),
  reference: scalar.nullish(),
});

const RECORDS = { status: 201, keyed: true, reply: recordedReply(paymentReply) } as const;

export const PAYMENT_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "v1/calls/{id}/payments",
    summary: "Record a payment on a call",
    roles: STAFF,
    body: paymentBody,
    ...RECORDS,
    handle: async ({ actor, ids, body: { key, ...body } }) =>
      answerRecorded(await recordPayment.once(actor, { ...body, callId: ids.id }, String(key)), wirePayment),
  }),
  endpoint({
    method: "POST",
    path: "v1/calls/{id}/refunds",
    summary: "Record money given back to the customer",
    ...callersOf(recordRefund),
    body: paymentBody,
    ...RECORDS,
    handle: async ({ actor, ids, body: { key, ...body } }) =>
      answerRecorded(await recordRefund.once(actor, { ...body, callId: ids.id }, String(key)), wirePayment),
  }),
  endpoint({
    method: "GET",
    path: "v1/calls/{id}/payments",
    summary: "List a call's payments and refunds, oldest first",
    ...callersOf(listPayments),
    reply: dataReply(z.array(paymentReply)),
    handle: async ({ actor, ids }) => ({
      data: (await listPayments(actor, { callId: ids.id })).payments.map(wirePayment),
    }),
  }),
  endpoint({
    method: "POST",
    path: "v1/payments/{id}/reverse",
    summary: "Reverse a payment or refund that was a mistake",
    roles: STAFF,
    body: keyed,
    ...RECORDS,
    handle: async ({ actor, ids, body }) =>
      answerRecorded(await reversePayment.once(actor, ids, String(body.key)), wirePayment),
  }),
  endpoint({
    method: "GET",
    path: "v1/payments/to-confirm",
    summary: "List the oldest 500 UPI, card and bank payments that wait to be confirmed",
    ...callersOf(listWaitingPayments),
    query: z.object({ engineerId: parameter }),
    reply: dataReply(z.array(paymentReply)).extend({
      contracts: z.array(paymentReply).describe("Those on contracts"),
    }),
    async handle({ actor, query }) {
      const waiting = (await listWaitingPayments(actor, query)).payments.map(wirePayment);
      return {
        data: waiting.filter(({ callId }) => callId),
        contracts: waiting.filter(({ callId }) => !callId),
      };
    },
  }),
  endpoint({
    method: "POST",
    path: "v1/payments/{id}/check",
    summary: "Confirm an engineer's UPI, card or bank payment, or refuse it and so make it his debt",
    ...callersOf(checkPayments),
    body: keyed.extend({ verdict: z.enum(VERDICTS, "Must be confirmed, refused or toConfirm") }),
    ...RECORDS,
    handle: async ({ actor, ids, body: { key, verdict } }) =>
      answerRecorded(
        await checkPayments.once(actor, { verdict, payments: [ids] }, String(key)),
        (checked) => checked.map(wirePayment)[0],
      ),
  }),
];
