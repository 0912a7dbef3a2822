import { z } from "zod";
import type { LeftCall } from "@/lib/service/visits/left-calls";
import { listVisits } from "@/lib/service/visits/list-visits";
import { confirmPlan, type Moved } from "@/lib/service/visits/move-visits";
import { recordVisitStep } from "@/lib/service/visits/record-step";
import { undoDispatch } from "@/lib/service/visits/undo-dispatch";
import { STATE_LABELS, STEPS, type Visit } from "@/lib/service/visits/visit";
import { endpoint } from "../endpoint";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const text = z.string().nullable();

const visitReply = z
  .object({
    id: z.string(),
    engineerId: text,
    engineerName: text,
    day: text,
    slot: text,
    state: z.enum(Object.keys(STATE_LABELS)),
    plannedAt: text,
    onTheWayAt: text,
    reachedAt: text,
    endedAt: text,
  })
  .meta({ id: "Visit" });

function wireVisit({
  id,
  engineerId,
  engineerPhone: _,
  onLeave: __,
  ...rest
}: Visit): z.output<typeof visitReply> {
  return { id: String(id), engineerId: engineerId?.toString() ?? null, ...rest };
}

const leftReply = z.array(z.object({ callId: z.string(), reason: z.string() }));

const wireLeft = (left: LeftCall[]): z.output<typeof leftReply> =>
  left.map(({ callId, reason }) => ({ callId: String(callId), reason }));

const keyed = z.object({ key: scalar });
const RECORDS = { status: 201, keyed: true } as const;

const visitToBook = z.object({
  callId: scalar,
  engineerId: scalar.nullable(),
  day: z.string("Must be a date such as 2026-04-03").nullable(),
  slot: z.string("Must be two times such as 09:00-11:00").nullish(),
  anyway: z.boolean("Must be true or false").optional().describe("Book it even if it breaks a rule"),
  replace: z
    .boolean("Must be true or false")
    .optional()
    .describe("Move it even if it is booked, or has another day"),
});

export const VISIT_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/calls/{id}/visits",
    summary: "List a call's visits, oldest first",
    ...callersOf(listVisits),
    reply: dataReply(z.array(visitReply)),
    handle: async ({ actor, ids }) => ({
      data: (await listVisits(actor, { callId: ids.id })).map(wireVisit),
    }),
  }),
  endpoint({
    method: "POST",
    path: "v1/visits/{id}/steps",
    summary: "Record a step or the outcome of a call's latest visit",
    ...callersOf(recordVisitStep),
    body: keyed.extend({ step: z.enum(STEPS, `Must be one of ${STEPS.join(", ")}`) }),
    ...RECORDS,
    reply: recordedReply(visitReply),
    handle: async ({ actor, ids, body: { key, step } }) =>
      answerRecorded(await recordVisitStep.once(actor, { visitId: ids.id, step }, String(key)), wireVisit),
  }),
  endpoint({
    method: "POST",
    path: "v1/dispatches",
    summary: "Book visits, such as a plan's. Those that break a rule are left, with the reason.",
    ...callersOf(confirmPlan),
    body: keyed.extend({ visits: z.array(visitToBook, "Must be a list") }),
    ...RECORDS,
    reply: recordedReply(z.object({ id: text, booked: z.int(), left: leftReply })),
    handle: async ({ actor, body: { key, visits } }) =>
      answerRecorded(await confirmPlan.once(actor, { visits }, String(key)), (done: Moved) => ({
        id: done.dispatchId?.toString() ?? null,
        booked: done.moved,
        left: wireLeft(done.left),
      })),
  }),
  endpoint({
    method: "POST",
    path: "v1/dispatches/{id}/undo",
    summary: "Undo a dispatch of the last week. Calls that have changed since are left.",
    ...callersOf(undoDispatch),
    body: keyed,
    ...RECORDS,
    reply: recordedReply(z.object({ restored: z.int(), left: leftReply })),
    handle: async ({ actor, ids, body }) =>
      answerRecorded(await undoDispatch.once(actor, ids, String(body.key)), ({ restored, left }) => ({
        restored,
        left: wireLeft(left),
      })),
  }),
];
