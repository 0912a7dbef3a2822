import type { Sighting } from "./sightings";

/** The one that says most comes first. */
export type Group = [Sighting, ...Sighting[]];

const serialsOf = ({ indoorSerial, outdoorSerial }: Sighting): string[] =>
  [indoorSerial, outdoorSerial].flatMap((serial) => serial?.toLowerCase() ?? []);

const hasSerial = (sighting: Sighting): boolean => serialsOf(sighting).length > 0;

function fits(sighting: Sighting, group: Group): boolean {
  const matches = ({ id }: Sighting): boolean => sighting.same.includes(id);
  return group.some(matches) && (!hasSerial(sighting) || group.filter(hasSerial).every(matches));
}

/** Of several that it could be, only a serial can say which. Those with none stay together, apart from the rest. */
function choose(sighting: Sighting, groups: Group[]): Group | undefined {
  if (groups.length === 1) return groups[0];
  const serials = serialsOf(sighting);
  return groups.find((group) =>
    serials.length > 0
      ? group.flatMap(serialsOf).some((serial) => serials.includes(serial))
      : !group.some(hasSerial),
  );
}

/**
 * A group for each appliance. Being the same does not carry over: a call with no serial matches two appliances that
 * differ from each other. So those with serials are placed first.
 */
export function groupSightings(sightings: Sighting[]): Group[] {
  const groups: Group[] = [];
  for (const sighting of sightings.toSorted((a, b) => serialsOf(b).length - serialsOf(a).length)) {
    const home = choose(
      sighting,
      groups.filter((group) => fits(sighting, group)),
    );
    if (home) home.push(sighting);
    else groups.push([sighting]);
  }
  const recency = (group: Group): number => Math.min(...group.map(({ id }) => id));
  return groups.sort((a, b) => recency(a) - recency(b));
}
