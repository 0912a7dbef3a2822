import type { ComboboxOption } from "@/components/fields/combobox-options";
import type { Board } from "@/lib/service/visits/board";
import { faultsOfDay, gapsIn } from "@/lib/service/visits/rules";
import type { Day } from "@/lib/values/day";
import { type Layout, laneAt, type Shown } from "./arrange";
import { loadOf } from "./load-bar";

export const NOBODY = 0;

/** Those who cover the calls and have room come first, the least loaded before the rest. */
export function engineerOptions(
  cards: Shown[],
  day: Day | null,
  layout: Pick<Layout, "lanes">,
  { crew, names }: Board,
): ComboboxOption<number>[] {
  const options = crew
    .filter(({ id, active }) => active || cards.some(({ engineerId }) => engineerId === id))
    .map((member) => {
      const lane = laneAt(layout, { engineerId: member.id, day });
      const covers =
        member.coverage !== null && cards.every((card) => gapsIn(member, card, names).length === 0);
      const coming = cards.filter((card) => !lane.includes(card)).length;
      const isFull = day !== null && faultsOfDay(member, day, lane.length + coming).length > 0;
      const load = day ? loadOf(member, day, lane) : null;
      const hint = [covers && "Covers this", load?.away ?? load?.count].filter(Boolean).join(" · ");
      return {
        value: member.id,
        label: member.name,
        hint,
        rank: (covers ? 0 : 2) + Number(isFull),
        load: lane.length,
      };
    })
    .sort((a, b) => a.rank - b.rank || a.load - b.load);
  return [...options, { value: NOBODY, label: "No engineer", hint: "Back to the tray" }];
}
