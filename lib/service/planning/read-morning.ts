import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { letOthersFinish } from "@/lib/platform/access/activity";
import { settings } from "@/lib/platform/settings/settings";
import { byIndex, repeatedBy } from "@/lib/service/calls/repeat-rule";
import { readCrew } from "@/lib/service/coverage/read-crew";
import type { Card } from "@/lib/service/visits/card";
import { readBacklog, readBooked, readCards } from "@/lib/service/visits/read-cards";
import { readNames } from "@/lib/service/visits/read-names";
import { hasEnded } from "@/lib/service/visits/visit";
import { addDays, dayIn } from "@/lib/values/day";
import { instantAt } from "@/lib/values/instant";
import type { Morning } from "./morning";
import { MAX_PLANNED_CALLS, type PlanRequest } from "./proposal";

const CALLS_A_TURN = 250;

/** A repeat repair is a return visit too, for whoever did the last repair. */
async function withRepeatEngineers(db: Db, cards: Card[]): Promise<Card[]> {
  const ids = cards.filter(({ returnsTo }) => returnsTo === null).map(({ callId }) => callId);
  const engineers = new Map<number, number | null>();
  for (let start = 0; start < ids.length; start += CALLS_A_TURN) {
    if (start > 0) await letOthersFinish();
    const rows = await byIndex(db, (tx) =>
      queryRows<{ id: number; engineerId: number | null }>(
        tx,
        sql`select id, (
            select (array_agg(earlier.engineer_id order by earlier.gd_date desc, earlier.id desc))[1]
            from calls earlier where ${repeatedBy("calls", "earlier")}) as "engineerId"
          from calls where id = any (${idArray(ids.slice(start, start + CALLS_A_TURN))})`,
      ),
    );
    for (const { id, engineerId } of rows) engineers.set(id, engineerId);
  }
  return cards.map((card) => ({ ...card, returnsTo: card.returnsTo ?? engineers.get(card.callId) ?? null }));
}

/** The places that would be taken once these proposed visits were saved. */
async function withProposed(
  db: Db,
  booked: Card[],
  proposed: Required<PlanRequest>["beside"],
): Promise<Card[]> {
  if (proposed.length === 0) return booked;
  const places = new Map(proposed.map(({ callId, ...place }) => [callId, place]));
  const cards = await readCards(db, [...places.keys()]);
  return [
    ...booked.filter(({ callId, state }) => !places.has(callId) || hasEnded(state)),
    ...cards.map((card): Card => ({ ...card, ...places.get(card.callId), state: "planned" })),
  ];
}

export async function readMorning(
  db: Db,
  { from, days, callIds, anyDay, beside = [] }: PlanRequest,
): Promise<{ morning: Morning; notLookedAt: number }> {
  const timeZone = settings().TIME_ZONE;
  // A day in the past is planned as if it were just beginning.
  const isPast = from < dayIn(timeZone, new Date());
  const now = isPast ? instantAt(from, "00:00", timeZone) : new Date().toISOString();
  const today = isPast ? from : dayIn(timeZone, new Date(now));
  const { unplanned: cards, unplannedCount: waiting } = callIds
    ? { unplanned: (await readCards(db, callIds)).filter(({ closed }) => !closed), unplannedCount: 0 }
    : await readBacklog(db, today, MAX_PLANNED_CALLS);
  const morning: Morning = {
    ...{ from, days, now, timeZone, anyDay },
    calls: await withRepeatEngineers(db, cards),
    booked: await withProposed(db, await readBooked(db, today, from, addDays(from, days - 1)), beside),
    crew: await readCrew(db, from),
    names: await readNames(db),
  };
  return { morning, notLookedAt: Math.max(0, waiting - cards.length) };
}
