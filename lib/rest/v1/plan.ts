import { z } from "zod";
import { today } from "@/lib/platform/settings/today";
import { proposePlan } from "@/lib/service/planning/propose-plan";
import { endpoint } from "../endpoint";
import { callersOf, dataReply, scalar } from "./replies";

const USUAL_DAYS = 3;

export const planEndpoint = endpoint({
  method: "POST",
  path: "v1/dispatch/plan",
  summary: "Propose an engineer and a day for each unplanned call, and save nothing",
  ...callersOf(proposePlan),
  body: z.object({
    from: z.string("Must be a date such as 2026-04-03").nullish().describe("Today, if not given"),
    days: scalar.nullish().describe(`${USUAL_DAYS}, if not given`),
    callIds: z
      .array(scalar, "Must be a list")
      .nullish()
      .describe("Plans only these calls, even if planned already"),
  }),
  reply: dataReply(
    z.object({
      visits: z.array(z.object({ callId: z.string(), engineerId: z.string(), day: z.string() })),
      unplaced: z.array(z.object({ callId: z.string(), reason: z.string() })),
      notLookedAt: z.int().optional().describe("Calls beyond the most that one plan takes, if there are any"),
    }),
  ),
  async handle({ actor, body: { from, days, callIds } }) {
    const input = { from: from ?? today(), days: days ?? USUAL_DAYS, callIds: callIds ?? undefined };
    const { visits, unplaced, notLookedAt } = await proposePlan(actor, input);
    return {
      data: {
        visits: visits.map(({ card, engineerId, day }) => {
          return { callId: String(card.callId), engineerId: String(engineerId), day };
        }),
        unplaced: unplaced.map(({ card, reason }) => ({ callId: String(card.callId), reason })),
        ...(notLookedAt > 0 && { notLookedAt }),
      },
    };
  },
});
