import { z } from "zod";
import { ownerInput } from "@/lib/stock/catalogue/inputs";
import { listBalances } from "@/lib/stock/ledger/balances";
import { listLedger } from "@/lib/stock/reports/part-ledger";
import { countStock } from "@/lib/stock/store/count";
import { recordMovement } from "@/lib/stock/store/record-movement";
import { reverseMovement } from "@/lib/stock/store/reverse";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";
import { balanceReply, movementReply, wireMovement } from "./stock-replies";

const keyed = z.object({ key: scalar });
const ofPart = keyed.extend({ partId: scalar, engineerId: scalar.nullish(), owner: ownerInput.optional() });

const RECORDS = { status: 201, keyed: true, reply: recordedReply(movementReply) } as const;

export const STOCK_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "v1/stock/movements",
    summary: "Receive, issue, return, fit or send back a part",
    ...callersOf(recordMovement),
    body: ofPart.extend({
      kind: recordMovement.input.shape.kind,
      quantity: scalar,
      callId: scalar.nullish(),
      fromStore: z.boolean("Must be true or false").optional(),
      note: scalar.nullish(),
    }),
    ...RECORDS,
    handle: async ({ actor, body: { key, ...body } }) =>
      answerRecorded(await recordMovement.once(actor, body, String(key)), wireMovement),
  }),
  endpoint({
    method: "POST",
    path: "v1/stock/counts",
    summary: "Say what the store or an engineer really has of a part, and why it differs",
    ...callersOf(countStock),
    body: ofPart.extend({ counted: scalar, reason: scalar }),
    ...RECORDS,
    handle: async ({ actor, body: { key, ...body } }) =>
      answerRecorded(await countStock.once(actor, body, String(key)), wireMovement),
  }),
  endpoint({
    method: "POST",
    path: "v1/stock/movements/{id}/reverse",
    summary: "Reverse a movement that was a mistake",
    ...callersOf(reverseMovement),
    body: keyed,
    ...RECORDS,
    handle: async ({ actor, ids, body }) =>
      answerRecorded(await reverseMovement.once(actor, ids, String(body.key)), wireMovement),
  }),
  endpoint({
    method: "GET",
    path: "v1/stock",
    summary: "Say how much of each part the store and each engineer have",
    ...callersOf(listBalances),
    query: z.object({ partId: parameter, engineerId: parameter }),
    reply: dataReply(z.array(balanceReply)),
    handle: async ({ actor, query }) => ({
      data: z.array(balanceReply).parse(await listBalances(actor, query)),
    }),
  }),
  endpoint({
    method: "GET",
    path: "v1/parts/{id}/movements",
    summary: "List a part's newest 50 movements, or those before a movement's id",
    ...callersOf(listLedger),
    query: z.object({ before: parameter }),
    reply: dataReply(z.array(movementReply)),
    handle: async ({ actor, ids, query }) => ({
      data: (await listLedger(actor, { ...query, partId: ids.id })).movements.map(wireMovement),
    }),
  }),
];
