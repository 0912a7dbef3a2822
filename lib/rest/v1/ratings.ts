import { z } from "zod";
import { markCalledBack } from "@/lib/care/ratings/rate-job";
import type { Rating } from "@/lib/care/ratings/rating";
import { listCallBacks } from "@/lib/care/ratings/select-ratings";
import { viewCustomerWord } from "@/lib/care/tracking/customer-word";
import { endpoint } from "../endpoint";
import { callersOf, dataReply, scalar } from "./replies";

const optionalText = z.string().nullable();

const ratingReply = z
  .object({
    callId: z.string(),
    stars: z.int(),
    comment: optionalText,
    day: z.string(),
    calledBackOn: optionalText,
    calledBackBy: optionalText,
    calledBackNote: optionalText,
  })
  .meta({ id: "Rating" });

function wireRating(rating: Rating): z.output<typeof ratingReply> {
  const { callId, stars, comment, day, calledBackOn, calledBackByName, calledBackNote } = rating;
  return {
    callId: String(callId),
    stars,
    comment,
    day,
    calledBackOn,
    calledBackBy: calledBackByName,
    calledBackNote,
  };
}

export const RATING_ENDPOINTS = [
  endpoint({
    method: "GET",
    path: "v1/calls/{id}/rating",
    summary: "Read a call's rating, which is null until its customer gives one",
    ...callersOf(viewCustomerWord),
    reply: dataReply(ratingReply.nullable()),
    async handle({ actor, ids }) {
      const { rating } = await viewCustomerWord(actor, { callId: ids.id });
      return { data: rating && wireRating(rating) };
    },
  }),
  endpoint({
    method: "GET",
    path: "v1/call-backs",
    summary: "List the oldest 200 poor ratings whose customers have not been called back",
    ...callersOf(listCallBacks),
    reply: dataReply(z.array(ratingReply)),
    handle: async ({ actor }) => ({ data: (await listCallBacks(actor, {})).map(wireRating) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/calls/{id}/call-back",
    summary: "Record that the customer was called back about a poor rating",
    ...callersOf(markCalledBack),
    body: z.object({ note: scalar }),
    reply: dataReply(ratingReply),
    handle: async ({ actor, ids, body }) => ({
      data: wireRating(await markCalledBack(actor, { callId: ids.id, ...body })),
    }),
  }),
];
