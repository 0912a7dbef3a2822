import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { ratings } from "@/db/schema/ratings";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { idInput, lookupKeyInput, orEmpty, textInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { addHistory } from "@/lib/service/calls/add-history";
import { lockCall } from "@/lib/service/calls/select-calls";
import { asCustomer, holdTracked, LINK_HOLDERS } from "@/lib/service/tracking-links/booked";
import { readToken } from "@/lib/service/tracking-links/link";
import { LONGEST_COMMENT, MOST_STARS, POOR_RATING, type Rating, type RatingDeed } from "./rating";
import { findRating, isRelayed } from "./select-ratings";

// Neither needs a key: a call has one rating, and that has one call back.

function noteRating(db: Db, actor: Actor, callId: number, rating: RatingDeed): Promise<void> {
  return addHistory(db, { actor }, [{ callId, changes: { rating } }]);
}

export const rateJob = command({
  roles: LINK_HOLDERS,
  input: z.object({
    token: lookupKeyInput,
    stars: wholeNumberInput(1, MOST_STARS),
    comment: orEmpty(textInput(LONGEST_COMMENT)).default(null),
  }),
  async run({ db, actor, input: { token, stars, comment } }): Promise<void> {
    const { callId, standing } = await holdTracked(db, token, ["call", "request", "view"]);
    if (callId === null || standing !== "finished")
      throw new Refusal("conflict", "Only a finished job can be rated.");
    const relayed = (await readToken(db, token, ["view"])) !== null;
    // Else an engineer could silence a complaint by rating first.
    if (!relayed && (await isRelayed(db, callId))) await db.delete(ratings).where(eq(ratings.callId, callId));
    const first = await findRating(db, callId);
    if (first?.stars === stars && first.comment === comment) return;
    if (first) throw new Refusal("conflict", "This job has already been rated.");
    const engineerId = relayed ? null : sql`(select engineer_id from calls where id = ${callId})`;
    await db.insert(ratings).values({ callId, stars, comment, engineerId, day: today() });
    await noteRating(db, asCustomer(actor), callId, { deed: "rated", stars, words: comment, relayed });
  },
});

export const markCalledBack = command({
  roles: STAFF,
  input: z.object({ callId: idInput, note: textInput(LONGEST_COMMENT) }),
  async run({ db, actor, input: { callId, note } }): Promise<Rating> {
    await lockCall(db, actor, callId);
    const rating = await findRating(db, callId);
    if (!rating || rating.stars > POOR_RATING) throw new Refusal("conflict", "This call has no poor rating.");
    if (rating.calledBackNote === note) return rating;
    if (rating.calledBackOn) {
      const advice = "Add what you heard as a note on the call.";
      throw new Refusal(
        "conflict",
        `${rating.calledBackByName} has already called this customer back. ${advice}`,
      );
    }
    const done = { calledBackOn: today(), calledBackByName: actor.name, calledBackNote: note };
    await db.update(ratings).set(done).where(eq(ratings.callId, callId));
    await noteRating(db, actor, callId, { deed: "calledBack", stars: rating.stars, words: note });
    return { ...rating, ...done };
  },
});
