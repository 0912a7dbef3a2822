import type { Locator } from "@playwright/test";
import { today } from "@/lib/platform/settings/today";
import { openAsAdmin, openBrowser } from "./browser";
import type { PostgresCentre } from "./centre";
import { ms, printTable, spread, timed } from "./measure";
import { type Placement, storeMorning } from "./plan-morning";

const VISITS = 800;
const ROUNDS = 12;

/** From a click until the frame that shows its result has been drawn. */
function timeClick(target: Locator): Promise<number> {
  return target.evaluate(async (element: HTMLElement) => {
    const start = performance.now();
    element.click();
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

export async function benchBoard({ app, sql }: PostgresCentre): Promise<void> {
  const from = today();
  await storeMorning(sql, from, { calls: VISITS + 100, engineers: 25, days: 5, pincodesEach: 0 });
  await sql`update engineers set active = id in (select engineer_id from coverages)`;
  await sql`update visits set day = null where day >= ${from}`;
  type Plan = { data: { visits: Placement[] } };
  const { visits } = (await app.json<Plan>("POST", "v1/dispatch/plan", { from, days: 5 })).data;
  const body = { key: crypto.randomUUID(), visits: visits.slice(0, VISITS) };
  const [confirming, { data }] = await timed(() =>
    app.json<{ data: { booked: number } }>("POST", "v1/dispatches", body),
  );
  if (data.booked !== VISITS) throw new Error(`Only ${data.booked} visits were booked`);

  const browser = await openBrowser();
  const page = await openAsAdmin(browser, app);
  await page.goto("/admin/board", { waitUntil: "networkidle" });
  const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
  const clicks: [string, (round: number) => Locator][] = [
    ["Opening an engineer's day", (round) => page.locator("td button").nth(round * 5)],
    ["Showing one whole day", () => button("One day")],
    ["Ticking a call there", (round) => page.locator("ol [role=checkbox]").nth(round)],
    ["Back to the days", () => button("Days")],
  ];
  const samples = new Map<string, number[]>();
  const note = (name: string, time: number): unknown =>
    samples.set(name, [...(samples.get(name) ?? []), time]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, target] of clicks) note(name, await timeClick(target(round)));
    const [reading] = await timed(() => app.read("viewBoard", { days: 5 }));
    note("Reading the board again", reading);
  }
  await browser.close();
  printTable(
    `The board, with 25 engineers and ${VISITS} visits`,
    ["Work", "Time"],
    [
      ...[...samples].map(([name, times]) => [name, spread(times)]),
      [`Confirming ${VISITS} visits`, ms(confirming)],
    ],
  );
}
