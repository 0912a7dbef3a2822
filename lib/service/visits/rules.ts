import { absence, type CrewMember, uncovered } from "@/lib/service/coverage/coverage";
import { type Day, formatShortDay } from "@/lib/values/day";
import { agreedDay, type Card } from "./card";

// What a move is warned of. The board and the server ask the same questions.

export type Names = { products: Record<number, string>; brands: Record<number, string> };

export type Place = { engineerId: number | null; day: Day | null };

export const placeKey = ({ engineerId, day }: Place): string => `${engineerId} ${day}`;

/** What of this call the engineer does not cover, such as `["411007", "Microwave"]`. */
export function gapsIn({ coverage }: CrewMember, card: Card, names: Names): string[] {
  const words = {
    area: card.pincode ?? card.route ?? "calls without an area",
    product: names.products[card.productId] ?? "this product",
    brand: names.brands[card.brandId] ?? "this brand",
  };
  return coverage ? uncovered(coverage, card).map((gap) => words[gap]) : [];
}

/** `load` counts the engineer's visits of that day, this one among them. */
export function faultsOfDay(member: CrewMember, day: Day, load: number): string[] {
  const { name, coverage } = member;
  const away = absence(member, day);
  if (away)
    return [`${name} ${away === "leave" ? "is on leave" : "has a weekly off"} on ${formatShortDay(day)}`];
  return coverage && load > coverage.dailyCapacity
    ? [`${name} would have more than ${coverage.dailyCapacity} on ${formatShortDay(day)}`]
    : [];
}

type Setting = { crew: CrewMember[]; names: Names; today: Day };

/** `load` is that of the place, with this call in it. A visit that stays where it is breaks nothing anew. */
export function brokenRules(
  card: Card,
  to: Place & { replace?: boolean },
  load: number,
  { crew, names, today }: Setting,
): string[] {
  const isGoing = card.state === "onTheWay" || card.state === "reached";
  const stays = placeKey(card) === placeKey(to) && (isGoing || card.state === "planned");
  if (stays) return [];
  const member = crew.find(({ id }) => id === to.engineerId);
  const agreed = to.replace ? null : agreedDay(card, today);
  return [
    ...(member ? gapsIn(member, card, names).map((gap) => `${member.name} does not cover ${gap}`) : []),
    ...(member && to.day ? faultsOfDay(member, to.day, load) : []),
    ...(to.day && to.day < today ? [`${formatShortDay(to.day)} has passed`] : []),
    ...(agreed && agreed !== to.day
      ? [`The customer may expect the visit on ${formatShortDay(agreed)}`]
      : []),
    ...(isGoing && card.day === today ? ["The engineer has already set out"] : []),
  ];
}
