import { areaKey } from "@/lib/service/coverage/coverage";
import type { Fix } from "@/lib/service/planning/proposal";
import { areaOf } from "@/lib/service/visits/card";
import type { Shown } from "./arrange";
import type { Draft } from "./use-draft";

export type Group = { key: string; title: string; detail?: string; fix?: Fix; cards: Shown[] };

const AREAS_NAMED = 3;

function groupBy(cards: Shown[], keyOf: (card: Shown) => string): [string, Shown[]][] {
  const groups = new Map<string, Shown[]>();
  for (const card of cards) groups.set(keyOf(card), [...(groups.get(keyOf(card)) ?? []), card]);
  return [...groups];
}

/** The names that go with these cards, the commonest first, with their counts. */
export function commonest(cards: Shown[], nameOf: (card: Shown) => string): [name: string, count: number][] {
  return groupBy(cards, nameOf)
    .map(([name, each]): [string, number] => [name, each.length])
    .sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

/** In order of pincode, so that a group keeps its place while it empties. Calls with no area come last. */
export function byArea(cards: Shown[]): Group[] {
  return groupBy(cards, areaKey)
    .sort(([a], [b]) => Number(a === "") - Number(b === "") || a.localeCompare(b))
    .map(([key, each]) => {
      const routes = commonest(each, ({ pincode, route }) => (pincode && route) || "").flatMap(
        ([name]) => name || [],
      );
      return { key, title: commonest(each, areaOf)[0]?.[0] ?? "", detail: routes.join(", "), cards: each };
    });
}

function areasOf({ title, cards }: Group): string {
  const areas = commonest(cards, areaOf).flatMap(([name]) => (title.includes(name) ? [] : name));
  return `${areas.slice(0, AREAS_NAMED).join(", ")}${areas.length > AREAS_NAMED ? "…" : ""}`;
}

/** What a plan has left over, by its reason. `find` gives a call as it is now, unless it has found a place since. */
export function byReason({ unplaced }: Draft, find: (callId: number) => Shown | undefined): Group[] {
  const groups = new Map<string, Group>();
  for (const { card, reason, fix } of unplaced) {
    const shown = find(card.callId);
    if (!shown) continue;
    const group = groups.get(reason) ?? { key: reason, title: reason, fix, cards: [] };
    group.cards.push(shown);
    groups.set(reason, group);
  }
  return [...groups.values()]
    .map((group) => ({ ...group, detail: areasOf(group) }))
    .sort((a, b) => b.cards.length - a.cards.length);
}
