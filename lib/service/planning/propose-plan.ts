import { z } from "zod";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput, idInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { inTurn } from "@/lib/platform/access/turns";
import { logState } from "@/lib/platform/log/log";
import { formatCount } from "@/lib/values/text";
import { MAX_PLAN_DAYS, MAX_PLANNED_CALLS, type Proposal } from "./proposal";
import { readMorning } from "./read-morning";
import { solveInThread } from "./solve-in-thread";

const AT_MOST = `One plan takes at most ${formatCount(MAX_PLANNED_CALLS)} calls`;

/** Proposes an engineer and a day for every unplanned call, or for just these open calls. It saves nothing. */
export const proposePlan = query({
  roles: STAFF,
  input: z.object({
    from: dayInput,
    days: wholeNumberInput(1, MAX_PLAN_DAYS),
    callIds: z.array(idInput, "Must be a list").max(MAX_PLANNED_CALLS, AT_MOST).optional(),
    anyDay: z.boolean("Must be true or false").optional(),
    beside: z
      .array(z.object({ callId: idInput, engineerId: idInput, day: dayInput }), "Must be a list")
      .max(MAX_PLANNED_CALLS, AT_MOST)
      .optional(),
  }),
  run({ db, input }): Promise<Proposal> {
    const clientLeft = logState.requests.getStore()?.clientLeft;
    // One plan at a time. Those that wait have read nothing yet, so they hold no memory and are not stale.
    return inTurn("planner", async () => {
      clientLeft?.throwIfAborted();
      const { morning, notLookedAt } = await readMorning(db, input);
      const proposal: Proposal = {
        from: input.from,
        days: input.days,
        visits: [],
        unplaced: [],
        notLookedAt,
      };
      if (morning.calls.length === 0) return proposal;
      const decisions = await solveInThread(morning, clientLeft);
      for (const card of morning.calls) {
        const decision = decisions.get(card.callId);
        if (!decision) throw new Error(`The plan lost call ${card.callId}`);
        if ("reason" in decision) proposal.unplaced.push({ card, ...decision });
        else proposal.visits.push({ card, ...decision });
      }
      return proposal;
    });
  },
});
