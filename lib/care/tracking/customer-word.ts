import { z } from "zod";
import type { WaitingAsk } from "@/lib/care/asks/ask";
import { countWaitingAsks, selectWaitingAsks } from "@/lib/care/asks/select-asks";
import type { Rating } from "@/lib/care/ratings/rating";
import { countCallBacks, findRating } from "@/lib/care/ratings/select-ratings";
import { STAFF } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { selectCall } from "@/lib/service/calls/select-calls";
import { countPending } from "@/lib/service/requests/list-requests";

export type CustomerWord = { ask: WaitingAsk | null; rating: Rating | null };

/** What a call's customer has said on the tracking page. */
export const viewCustomerWord = query({
  roles: STAFF,
  input: z.object({ callId: idInput }),
  async run({ db, actor, input: { callId } }): Promise<CustomerWord> {
    await selectCall(db, actor, callId);
    const [ask = null] = await selectWaitingAsks(db, callId);
    return { ask, rating: await findRating(db, callId) };
  },
});

export type WaitingCustomers = { requests: number; asks: number; callBacks: number };

/** All that waits on the Call Requests page. */
export const countWaitingCustomers = query({
  roles: STAFF,
  input: z.object({}),
  run: async ({ db }): Promise<WaitingCustomers> => ({
    requests: await countPending(db),
    asks: await countWaitingAsks(db),
    callBacks: await countCallBacks(db),
  }),
});
