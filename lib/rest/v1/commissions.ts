import { z } from "zod";
import { listCommissionLines } from "@/lib/money/commissions/call-lines";
import { listCarried } from "@/lib/money/commissions/carried";
import { previewPayouts } from "@/lib/money/commissions/due";
import { payCommissions } from "@/lib/money/commissions/pay";
import { PAYOUT_METHODS, type Payout, type Reckoning } from "@/lib/money/commissions/payout";
import { listPayouts } from "@/lib/money/commissions/payouts";
import { listPayslips } from "@/lib/money/commissions/payslips";
import { reversePayout } from "@/lib/money/commissions/reverse";
import { type Endpoint, endpoint } from "../endpoint";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const text = z.string();
const maybe = text.nullable();
const method = z.enum(PAYOUT_METHODS, "Must be cash, upi or bank");
const engineer = { engineerId: text, engineerName: text };
const period = { from: text, to: text };
const ofEngineer = z.object({ engineerId: text.optional() });
const ofPeriod = ofEngineer.extend(period);

const reckoning = z.object({
  ...engineer,
  calls: z.int(),
  commission: text,
  advances: text,
  broughtForward: text,
  amount: text,
  carriedOn: text,
});

const payout = reckoning.extend({
  id: text,
  period: z.object(period),
  method,
  day: text,
  reference: maybe,
  paidByName: text,
  reversal: z.object({ day: text, byName: text }).nullable(),
});

const idText = (id: number | null): string | null => (id === null ? null : String(id));

const wireDue = (due: Reckoning): z.output<typeof reckoning> =>
  reckoning.parse({ ...due, engineerId: String(due.engineerId) });

const wirePayout = (made: Payout): z.output<typeof payout> => ({
  ...made,
  ...wireDue(made),
  id: String(made.id),
});

export const COMMISSION_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "v1/commissions/due",
    summary: "What paying each engineer for a period of GD dates would come to",
    ...callersOf(previewPayouts),
    query: ofPeriod,
    reply: dataReply(z.array(reckoning)),
    handle: async ({ actor, query }) => ({ data: (await previewPayouts(actor, query)).map(wireDue) }),
  }),
  endpoint({
    method: "GET",
    path: "v1/commissions/carried",
    summary: "Overpayments that the next payouts will deduct",
    ...callersOf(listCarried),
    query: ofEngineer,
    reply: dataReply(
      z.array(z.object({ ...engineer, callId: maybe, callName: maybe, reason: text, amount: text })),
    ),
    handle: async ({ actor, query }) => ({
      data: (await listCarried(actor, query)).map((item) => ({
        ...item,
        engineerId: String(item.engineerId),
        callId: idText(item.callId),
      })),
    }),
  }),
  endpoint({
    method: "POST",
    path: "v1/commissions/payouts",
    summary: "Pay engineers for a period, or nobody if an amount is no longer the one sent",
    ...callersOf(payCommissions),
    status: 201,
    keyed: true,
    body: z.object({
      key: scalar,
      ...period,
      engineers: z.array(
        z.object({
          engineerId: scalar,
          amount: scalar,
          calls: scalar.optional(),
          commission: scalar.optional(),
        }),
      ),
      callIds: z.array(scalar).optional(),
      method,
      day: text.optional(),
      reference: scalar.nullish(),
    }),
    reply: recordedReply(z.array(payout)),
    handle: async ({ actor, body: { key, ...input } }) =>
      answerRecorded(await payCommissions.once(actor, input, String(key)), (made) => made.map(wirePayout)),
  }),
  endpoint({
    method: "GET",
    path: "v1/commissions/payouts",
    summary: "Payouts by their day of payment, newest first, 500 a page",
    ...callersOf(listPayouts),
    query: ofPeriod.extend({ page: text }).partial(),
    reply: dataReply(z.array(payout)),
    handle: async ({ actor, query }) => ({ data: (await listPayouts(actor, query)).map(wirePayout) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/commissions/payouts/{id}/reversal",
    summary: "Reverse one payout",
    ...callersOf(reversePayout),
    status: 201,
    keyed: true,
    body: z.object({ key: scalar }),
    reply: recordedReply(payout),
    handle: async ({ actor, ids, body }) =>
      answerRecorded(await reversePayout.once(actor, ids, String(body.key)), wirePayout),
  }),
  endpoint({
    method: "GET",
    path: "v1/commissions/payslips",
    summary: "Each engineer's payslip for a period of GD dates",
    ...callersOf(listPayslips),
    query: ofPeriod,
    reply: dataReply(
      z.array(
        z.object({
          ...engineer,
          payouts: z.array(payout),
          due: reckoning.nullable(),
          paidByDate: text,
          waiting: text,
          holds: text,
        }),
      ),
    ),
    handle: async ({ actor, query }) => ({
      data: (await listPayslips(actor, query)).slips.map((slip) => ({
        ...slip,
        engineerId: String(slip.engineerId),
        payouts: slip.payouts.map(wirePayout),
        due: slip.due && wireDue(slip.due),
      })),
    }),
  }),
  endpoint({
    method: "GET",
    path: "v1/calls/{id}/commissions",
    summary: "Who was paid what for a call. A line without a payout came from a Commission Date.",
    ...callersOf(listCommissionLines),
    reply: dataReply(
      z.array(
        z.object({
          payoutId: maybe,
          engineerId: maybe,
          engineerName: maybe,
          day: text,
          commission: text,
          advance: text,
          carried: z.boolean(),
          byName: maybe,
          reversed: z.boolean(),
        }),
      ),
    ),
    handle: async ({ actor, ids }) => ({
      data: (await listCommissionLines(actor, ids)).map(({ id: _, payout, ...line }) => ({
        ...line,
        payoutId: idText(payout?.id ?? null),
        engineerId: idText(line.engineerId),
      })),
    }),
  }),
];
