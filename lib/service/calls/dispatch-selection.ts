import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { STAFF } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import type { SeenCall } from "./call";
import { callCondition, callFilterInput } from "./filter";
import { catchUpFor } from "./repeat-marks";
import { DISPATCH_AT_MOST, MAX_DISPATCH } from "./rules";

export const SEEN_COLUMNS = {
  id: calls.id,
  engineerId: calls.engineerId,
  jobStatusId: calls.jobStatusId,
  visitDate: calls.visitDate,
};

/** Every call that a filter keeps, for Select all. */
export const selectMatching = query({
  roles: STAFF,
  input: z.object({ filter: callFilterInput.omit({ inBin: true }) }),
  async run({ db, actor, input: { filter } }): Promise<SeenCall[]> {
    await catchUpFor(db, filter);
    const matching = await db
      .select(SEEN_COLUMNS)
      .from(calls)
      .where(callCondition(actor, filter))
      .limit(MAX_DISPATCH + 1);
    if (matching.length > MAX_DISPATCH) throw new Refusal("tooLarge", DISPATCH_AT_MOST);
    return matching;
  },
});
