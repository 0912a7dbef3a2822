import { deepStrictEqual } from "node:assert";
import { today } from "@/lib/platform/settings/today";
import { addDays } from "@/lib/values/day";
import { formatCount } from "@/lib/values/text";
import type { PostgresCentre } from "./centre";
import { median, ms, printTable, timed, waitsDuring } from "./measure";
import { type Morning, type Placement, type Shape, storeMorning } from "./plan-morning";

const RUNS = 3;
const ASK_EVERY_MS = 50;

const CASES: (Shape & { name: string })[] = [
  { name: "Local teams", calls: 400, engineers: 25, days: 2, pincodesEach: 3 },
  { name: "Local teams", calls: 4000, engineers: 250, days: 2, pincodesEach: 3 },
  { name: "Anyone anywhere", calls: 4000, engineers: 250, days: 2, pincodesEach: 0 },
  { name: "Wide overlaps", calls: 4000, engineers: 250, days: 14, pincodesEach: 60 },
];

/** Each call in turn, soonest due first, goes to the least loaded engineer on the first day that has room. */
function leastLoaded({ calls, crew, days }: Morning): Placement[] {
  const loads = new Map<string, number>();
  return calls
    .toSorted((a, b) => a.dueAt.localeCompare(b.dueAt))
    .flatMap(({ id, pincode, productId }) => {
      const team = crew.filter(
        ({ pincodes, productIds }) =>
          (pincodes.length === 0 || pincodes.includes(pincode)) && productIds.includes(productId),
      );
      for (const day of days) {
        const load = (engineer: { id: number }): number => loads.get(`${engineer.id} ${day}`) ?? 0;
        const [least] = team.filter((one) => load(one) < one.capacity).sort((a, b) => load(a) - load(b));
        if (!least) continue;
        loads.set(`${least.id} ${day}`, load(least) + 1);
        return { callId: String(id), engineerId: String(least.id), day };
      }
      return [];
    });
}

function score({ calls }: Morning, visits: Placement[]): string[] {
  const byId = new Map(calls.map((call) => [String(call.id), call]));
  const met = visits.filter(({ callId, day }) => day <= (byId.get(callId)?.dueDay ?? ""));
  const shifts = new Set(visits.map(({ engineerId, day }) => `${engineerId} ${day}`));
  const stops = new Set(
    visits.map(({ engineerId, day, callId }) => `${engineerId} ${day} ${byId.get(callId)?.pincode}`),
  );
  return [formatCount(visits.length), formatCount(met.length), (stops.size / shifts.size).toFixed(2)];
}

export async function benchPlan({ app, sql }: PostgresCentre): Promise<void> {
  // Tomorrow, so that no due time passes during the run.
  const from = addDays(today(), 1);
  const speeds: string[][] = [];
  const scores: string[][] = [];
  const other = (): Promise<unknown> => app.json("GET", "v1/cash");
  await other();

  for (const { name, ...shape } of CASES) {
    const morning = await storeMorning(sql, from, shape);
    const waits: number[] = [];
    const runs: [number, Placement[]][] = [];
    for (let run = 0; run < RUNS; run++) {
      const planning = timed(async () => {
        const body = { from, days: shape.days };
        return (await app.json<{ data: { visits: Placement[] } }>("POST", "v1/dispatch/plan", body)).data
          .visits;
      });
      waits.push(...(await waitsDuring(planning, ASK_EVERY_MS, other)));
      runs.push(await planning);
    }
    const visits = runs[0]?.[1] ?? [];
    for (const [, again] of runs) deepStrictEqual(again, visits, "The same morning gave two plans");

    const label = `${name}: ${formatCount(shape.calls)} calls, ${shape.engineers} engineers, ${shape.days} days`;
    const durations = runs.map(([duration]) => duration);
    const slowest = Math.max(...durations);
    speeds.push([
      label,
      `${ms(median(durations))}, slowest ${ms(slowest)}`,
      `${ms(median(waits))}, longest ${ms(Math.max(...waits))}`,
    ]);
    const baseline = score(morning, leastLoaded(morning));
    scores.push([
      label,
      ...score(morning, visits).map((figure, index) => `${figure} against ${baseline[index]}`),
    ]);
  }
  printTable("Planning", ["Morning", "Plan", "Another request meanwhile"], speeds);
  printTable(
    "The plan, against the least loaded engineer",
    ["Morning", "Calls placed", "Due times met", "Areas per engineer's day"],
    scores,
  );
}
