import { z } from "zod";
import { ownerInput } from "@/lib/stock/catalogue/inputs";
import { askForPart, cancelLine, namePart } from "@/lib/stock/lines/ask";
import { orderLines } from "@/lib/stock/lines/order";
import { setAside } from "@/lib/stock/lines/set-aside";
import { listCallParts } from "@/lib/stock/store/call-parts";
import { viewStore } from "@/lib/stock/store/view-queue";
import { endpoint } from "../endpoint";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";
import { lineReply, wireLine } from "./stock-replies";

const lines = z.array(lineReply);
const ofLines = z.object({ key: scalar, ids: z.array(scalar, "Must be a list") });

export const PART_LINE_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "v1/calls/{id}/parts",
    summary: "Ask for a part, by its id or in words, which makes the call Part Pending",
    ...callersOf(askForPart),
    body: z.object({
      key: scalar,
      partId: scalar.nullish(),
      words: scalar.nullish(),
      quantity: scalar.optional(),
    }),
    status: 201,
    keyed: true,
    reply: recordedReply(lineReply),
    handle: async ({ actor, ids, body: { key, ...body } }) =>
      answerRecorded(await askForPart.once(actor, { ...body, callId: ids.id }, String(key)), wireLine),
  }),
  endpoint({
    method: "GET",
    path: "v1/calls/{id}/parts",
    summary: "List a call's parts, oldest first",
    ...callersOf(listCallParts),
    reply: dataReply(lines),
    handle: async ({ actor, ids }) => ({
      data: (await listCallParts(actor, { callId: ids.id })).lines.map(wireLine),
    }),
  }),
  endpoint({
    method: "GET",
    path: "v1/part-lines",
    summary: "List the parts that the store has to order, awaits, has to issue and has to take back",
    ...callersOf(viewStore),
    reply: dataReply(z.object({ toOrder: lines, awaited: lines, toIssue: lines, unused: lines })),
    async handle({ actor }) {
      const { toOrder, awaited, toIssue, unused } = await viewStore(actor, {});
      return {
        data: {
          toOrder: toOrder.map(wireLine),
          awaited: awaited.map(wireLine),
          toIssue: toIssue.map(wireLine),
          unused: unused.map(wireLine),
        },
      };
    },
  }),
  endpoint({
    method: "PUT",
    path: "v1/part-lines/{id}",
    summary: "Say which part of the catalogue a request means",
    ...callersOf(namePart),
    body: z.object({ partId: scalar, quantity: scalar }),
    reply: dataReply(lineReply),
    handle: async ({ actor, ids, body }) => ({ data: wireLine(await namePart(actor, { ...body, ...ids })) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/part-lines/orders",
    summary: "Mark requested parts as ordered",
    ...callersOf(orderLines),
    body: ofLines.extend({
      orderNumber: scalar.nullish(),
      expectedDay: z.string("Must be a date such as 2026-04-03").nullish(),
    }),
    status: 201,
    keyed: true,
    reply: recordedReply(lines),
    handle: async ({ actor, body: { key, ...body } }) =>
      answerRecorded(await orderLines.once(actor, body, String(key)), (all) => all.map(wireLine)),
  }),
  endpoint({
    method: "POST",
    path: "v1/part-lines/set-aside",
    summary: "Keep stock that the store has for the calls that wait for it",
    ...callersOf(setAside),
    body: ofLines.extend({ owner: ownerInput.optional() }),
    status: 201,
    keyed: true,
    reply: recordedReply(lines),
    handle: async ({ actor, body: { key, ...body } }) =>
      answerRecorded(await setAside.once(actor, body, String(key)), (all) => all.map(wireLine)),
  }),
  endpoint({
    method: "DELETE",
    path: "v1/part-lines/{id}",
    summary: "Mark a part that has not been issued as not needed",
    ...callersOf(cancelLine),
    reply: dataReply(lineReply),
    handle: async ({ actor, ids }) => ({ data: wireLine(await cancelLine(actor, ids)) }),
  }),
];
