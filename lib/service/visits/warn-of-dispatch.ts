import { z } from "zod";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput, idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { today as currentDay } from "@/lib/platform/settings/today";
import { DISPATCH_AT_MOST, MAX_DISPATCH } from "@/lib/service/calls/rules";
import { readCrew } from "@/lib/service/coverage/read-crew";
import { readLoads } from "./judge-moves";
import { readCards } from "./read-cards";
import { readNames } from "./read-names";
import { brokenRules, placeKey } from "./rules";

export type DispatchWarning = { rule: string; calls: number };

/** The board's rules that the list's Dispatch would break, the commonest first. A missing key leaves its field alone. */
export const warnOfDispatch = query({
  roles: STAFF,
  input: z.object({
    callIds: z.array(idInput, "Must be a list").max(MAX_DISPATCH, DISPATCH_AT_MOST),
    engineerId: idInput.nullish(),
    day: dayInput.optional(),
  }),
  async run({ db, input }): Promise<DispatchWarning[]> {
    const today = currentDay();
    const open = (await readCards(db, input.callIds)).filter(({ closed }) => !closed);
    const lines = open.map((card) => {
      const { engineerId = card.engineerId, day = card.day } = input;
      // The form itself asks about a day that has passed.
      const move = { callId: card.callId, engineerId, day: day && day >= today ? day : null, replace: true };
      return { card, move };
    });
    const setting = { today, crew: await readCrew(db, today), names: await readNames(db) };
    const loads = await readLoads(db, lines);
    const counts = new Map<string, number>();
    for (const { card, move } of lines) {
      const load = (loads.get(placeKey(move)) ?? 0) + 1;
      loads.set(placeKey(move), load);
      for (const rule of brokenRules(card, move, load, setting))
        counts.set(rule, (counts.get(rule) ?? 0) + 1);
    }
    return [...counts].map(([rule, calls]) => ({ rule, calls })).sort((a, b) => b.calls - a.calls);
  },
});
