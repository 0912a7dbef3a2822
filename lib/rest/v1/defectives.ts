import { z } from "zod";
import { cancelChallan, createChallan, viewChallan } from "@/lib/stock/defectives/challans";
import { settleDefectives, takeDefectives } from "@/lib/stock/defectives/change-defectives";
import { listDefectives } from "@/lib/stock/defectives/list-defectives";
import { masterLookup } from "../calls/master-ids";
import { endpoint } from "../endpoint";
import { parameter } from "../wire";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";
import { challanReply, defectiveReply, wireChallan, wireDefective } from "./stock-replies";

const ofDefectives = z.object({ key: scalar, ids: z.array(scalar, "Must be a list") });

const RECORDS = { status: 201, keyed: true, reply: recordedReply(z.array(defectiveReply)) } as const;

export const DEFECTIVE_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/defectives",
    summary: "List the defectives that are owed, or those settled in a month",
    ...callersOf(listDefectives),
    query: z.object({ show: listDefectives.input.shape.show, brand: parameter, month: parameter }),
    reply: dataReply(z.array(defectiveReply)),
    async handle({ actor, query: { brand = "", ...query } }) {
      const brandId = await masterLookup(actor)("brand", brand);
      return { data: (await listDefectives(actor, { ...query, brandId })).map(wireDefective) };
    },
  }),
  endpoint({
    method: "POST",
    path: "v1/defectives/hand-ins",
    summary: "Take defectives from their engineers into the store",
    ...callersOf(takeDefectives),
    body: ofDefectives,
    ...RECORDS,
    handle: async ({ actor, body: { key, ...body } }) =>
      answerRecorded(await takeDefectives.once(actor, body, String(key)), (all) => all.map(wireDefective)),
  }),
  endpoint({
    method: "POST",
    path: "v1/defectives/outcomes",
    summary: "Record that defectives were acknowledged or debited, or are not owed",
    ...callersOf(settleDefectives),
    body: ofDefectives.extend({
      outcome: settleDefectives.input.shape.outcome,
      note: scalar.nullish(),
      amount: scalar.nullish().describe("The debit for each, where that is not its value"),
    }),
    ...RECORDS,
    handle: async ({ actor, body: { key, ...body } }) =>
      answerRecorded(await settleDefectives.once(actor, body, String(key)), (all) => all.map(wireDefective)),
  }),
  endpoint({
    method: "POST",
    path: "v1/challans",
    summary: "Send one brand's defectives from the store on a numbered challan",
    ...callersOf(createChallan),
    body: ofDefectives.extend({ carrier: scalar.nullish() }),
    ...RECORDS,
    reply: recordedReply(challanReply),
    handle: async ({ actor, body: { key, ...body } }) =>
      answerRecorded(await createChallan.once(actor, body, String(key)), wireChallan),
  }),
  endpoint({
    method: "GET",
    path: "v1/challans/{id}",
    summary: "Give a challan with its defectives",
    ...callersOf(viewChallan),
    reply: dataReply(challanReply),
    handle: async ({ actor, ids }) => ({ data: wireChallan(await viewChallan(actor, ids)) }),
  }),
  endpoint({
    method: "DELETE",
    path: "v1/challans/{id}",
    summary: "Cancel a challan, which puts its defectives back in the store",
    ...callersOf(cancelChallan),
    reply: dataReply(challanReply),
    handle: async ({ actor, ids }) => ({ data: wireChallan(await cancelChallan(actor, ids)) }),
  }),
];
