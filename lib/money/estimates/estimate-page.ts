import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import type { Seller } from "@/lib/money/billing/billing";
import { readSeller } from "@/lib/money/billing/read-billing";
import { EVERYONE, GUEST } from "@/lib/platform/access/actor";
import { lookupKeyInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { decide } from "./decide-estimate";
import type { Estimate } from "./estimate";
import { findEstimate, latestEstimate } from "./select-estimates";

export type EstimatePage = {
  seller: Seller;
  estimate: Estimate;
  /** Whether the customer can answer now. */
  open: boolean;
  /** The version that replaced it, unless that was made for another mobile. */
  newerPath: string | null;
};

async function readPage(db: Db, token: string): Promise<EstimatePage | null> {
  if (!/^[\da-f]{32}$/.test(token)) return null;
  const [found] = await queryRows<{ profileId: number; isLive: boolean }>(
    db,
    sql`select profile_id as "profileId",
      deleted_at is null and job_status_id not in (select id from job_statuses where outcome = 'cancelled') as "isLive"
    from estimates join calls on calls.id = call_id where token = ${token}`,
  );
  if (!found) return null;
  const estimate = await findEstimate(db, sql`token = ${token}`);
  const newer = estimate.replaced ? await latestEstimate(db, estimate.callId) : null;
  return {
    seller: await readSeller(db, found.profileId),
    estimate,
    open: found.isLive && estimate.state === "waiting" && !estimate.replaced && !estimate.billed,
    newerPath: newer && newer.buyer.phone === estimate.buyer.phone ? newer.path : null,
  };
}

/** Null for a link that leads nowhere. */
export const openEstimate = query({
  roles: EVERYONE,
  input: z.object({ token: lookupKeyInput }),
  run: ({ db, input }): Promise<EstimatePage | null> => readPage(db, input.token),
});

/** The customer's own answer. Staff who open the link are recorded under their own names. */
export const answerEstimate = command({
  roles: EVERYONE,
  input: z.object({ token: lookupKeyInput, state: z.enum(["approved", "declined"]) }),
  async run({ db, actor, input: { token, state } }): Promise<void> {
    const seen = await readPage(db, token);
    if (seen) await db.execute(sql`select from calls where id = ${seen.estimate.callId} for no key update`);
    const page = await readPage(db, token);
    if (!page) throw new Refusal("notFound", "There is no such estimate");
    const { id, replaced, state: was } = page.estimate;
    if (!page.open && was === "waiting" && !replaced) {
      throw new Refusal("conflict", "This estimate is closed. Please call the service centre.");
    }
    const author = actor.role === "guest" ? { ...GUEST, name: "The customer" } : actor;
    await decide(db, author, id, { state, was: "waiting" });
  },
});
