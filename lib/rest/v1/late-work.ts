import { z } from "zod";
import { describeBillLine } from "@/lib/field/job-events/bill-words";
import { decideLateWork } from "@/lib/field/late-work/decide-late-work";
import { DECISIONS, reportIn } from "@/lib/field/late-work/late-work";
import { listLateWork } from "@/lib/field/late-work/list-late-work";
import { endpoint } from "../endpoint";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const decision = z.enum(DECISIONS, `Must be one of ${DECISIONS.join(", ")}`);

const partReply = z.object({
  name: z.string(),
  quantity: z.number(),
  counted: z.boolean().describe("Whether this fit, or its taking back, is in the stock ledger"),
});

const billReply = z.object({
  total: z.string(),
  lines: z.array(z.string()).describe("Each in words. The answer to an estimate has none."),
  counted: z.boolean().describe("Whether this bill, estimate or answer is on the call"),
  refusal: z.string().nullable(),
});

const saleReply = z.object({
  plan: z.string(),
  price: z.string(),
  paidBy: z.string().nullable().describe("The method, if he took the price"),
  sold: z.boolean(),
  contractId: z
    .string()
    .nullable()
    .describe("A refused sale that was paid for is kept as a cancelled contract"),
  note: z.string().nullable(),
});

const lateWorkReply = z
  .object({
    id: z.string(),
    callId: z.string().nullable().describe("Null once the call is erased"),
    label: z.string(),
    engineerId: z.string().nullable(),
    engineerName: z.string(),
    lines: z.array(
      z.object({
        at: z.string(),
        reason: z.string(),
        kind: z.string(),
        part: partReply.optional(),
        bill: billReply.optional(),
        sale: saleReply.optional(),
      }),
    ),
    report: z.record(z.string(), z.string()).describe("The texts that taking his report would write"),
    decisions: z.array(decision),
  })
  .meta({ id: "LateWork" });

export const LATE_WORK_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/late-work",
    summary: "List what engineers sent after the office had changed the call, oldest first",
    ...callersOf(listLateWork),
    reply: dataReply(z.array(lateWorkReply)),
    handle: async ({ actor }) => ({
      data: (await listLateWork(actor, {})).map(
        ({ id, call, label, engineerId, engineerName, lines, decisions }) => ({
          id: String(id),
          callId: call && String(call.id),
          label,
          engineerId: engineerId?.toString() ?? null,
          engineerName,
          lines: lines.map(({ at, reason, deed, counted }) => ({
            at,
            reason,
            kind: deed.kind === "step" ? deed.step : deed.kind,
            ...("quantity" in deed && { part: { name: deed.name, quantity: deed.quantity, counted } }),
            ...(deed.kind === "sale" && {
              sale: {
                plan: deed.plan.name,
                price: deed.plan.price,
                paidBy: deed.paid?.method ?? null,
                sold: deed.outcome?.isSold ?? false,
                contractId: deed.outcome?.contract?.id.toString() ?? null,
                note: deed.outcome?.note || null,
              },
            }),
            ...("shown" in deed && {
              bill: {
                total: deed.shown,
                lines: "lines" in deed ? deed.lines.map(describeBillLine) : [],
                counted,
                refusal: deed.refusal ?? null,
              },
            }),
          })),
          report: reportIn(lines),
          decisions,
        }),
      ),
    }),
  }),
  endpoint({
    method: "POST",
    path: "v1/late-work/{id}/decision",
    summary: "Finish the call as that engineer's job, take only his report, or leave the call as it is",
    ...callersOf(decideLateWork),
    body: z.object({ key: scalar, decision }),
    status: 201,
    keyed: true,
    reply: recordedReply(z.object({ decision })),
    handle: async ({ actor, ids, body }) =>
      answerRecorded(
        await decideLateWork.once(actor, { id: ids.id, decision: body.decision }, String(body.key)),
        (made) => made,
      ),
  }),
];
