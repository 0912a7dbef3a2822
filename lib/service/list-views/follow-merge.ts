import { sql } from "drizzle-orm";
import { listViews } from "@/db/schema/list-views";
import type { MergeListener } from "@/lib/service/merges/announce-merge";

/** A view follows the calls of a merged value to the one that stays. */
export const followMergeInViews: MergeListener = async (db, _actor, { kind, fromId, intoId }) => {
  const keys = kind === "engineer" ? "engineerId|collectedById|ratedEngineerId" : `${kind}Id`;
  const pattern = `(^|&)(${keys})=${fromId}(?=&|$)`;
  await db
    .update(listViews)
    .set({ query: sql`regexp_replace(${listViews.query}, ${pattern}, ${`\\1\\2=${intoId}`}, 'g')` })
    .where(sql`${listViews.query} ~ ${pattern}`);
};
