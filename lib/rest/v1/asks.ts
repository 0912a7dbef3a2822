import { z } from "zod";
import { decideAsk } from "@/lib/care/asks/decide-ask";
import { listWaitingAsks } from "@/lib/care/asks/select-asks";
import { endpoint } from "../endpoint";
import { callersOf, dataReply } from "./replies";

const optionalText = z.string().nullable();

const askReply = z
  .object({
    id: z.string(),
    callId: optionalText,
    requestId: optionalText.describe("Set instead of callId while the booking is a pending request"),
    kind: z.enum(["move", "cancel"]),
    day: optionalText,
    slot: optionalText,
    reason: optionalText,
    askedAt: z.string(),
  })
  .meta({ id: "Ask" });

export const ASK_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/asks",
    summary: "List the oldest 200 changes that customers have asked for and that wait for an answer",
    ...callersOf(listWaitingAsks),
    reply: dataReply(z.array(askReply)),
    handle: async ({ actor }) => ({
      data: (await listWaitingAsks(actor, {})).map(
        ({ id, callId, requestId, kind, day, slot, reason, askedAt }) => ({
          id: String(id),
          callId: callId?.toString() ?? null,
          requestId: requestId?.toString() ?? null,
          ...{ kind, day, slot, reason, askedAt },
        }),
      ),
    }),
  }),
  endpoint({
    method: "POST",
    path: "v1/asks/{id}/decision",
    summary: "Accept a customer's ask, which moves the visit or cancels the call, or decline it",
    ...callersOf(decideAsk),
    body: z.object({
      state: decideAsk.input.shape.state,
      anyway: z.boolean("Must be true or false").optional().describe("Overrules a dispatch rule"),
    }),
    reply: dataReply(z.object({ state: z.string() })),
    handle: async ({ actor, ids, body }) => ({ data: await decideAsk(actor, { ...ids, ...body }) }),
  }),
];
