import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@/lib/values/random";
import type { App } from "./app";
import type { PostgresCentre } from "./centre";
import { downloadBatch } from "./export";
import { askProduct } from "./list";
import { percentile, printTable, spread, timed, times, verdict } from "./measure";

const STAFF = 50;
const PAUSE_MS = 2000;
const TURNS = 30;
/** Few enough that staff keep meeting on the same calls. */
const CALLS_IN_HAND = 40;

type Step = (app: App) => Promise<unknown>;

/** A saved mark must end up in the call's history, whoever else was saving that call. */
function stepsOf(person: number, rows: number, marks: string[]): Step[] {
  const random = new Random(person);
  const kinds: Step[] = [
    (app) => askProduct(app, { page: random.between(1, 20), role: person % 2 ? "admin" : "teamLeader" }),
    (app) => askProduct(app, { query: { number: random.digits(random.pick([4, 5, 6])) } }),
    (app) => app.json("GET", `calldetails/get/${random.between(1, rows)}`),
    (app) => {
      const parts = `mark ${Date.now()} ${marks.length}`;
      marks.push(parts);
      return app.json("PUT", `calldetails/update/${rows - random.between(1, CALLS_IN_HAND)}`, { parts });
    },
  ];
  return Array.from({ length: TURNS }, (_, turn) => kinds[(person + turn) % kinds.length] as Step);
}

export async function benchBusyDay({ app, sql, rows }: PostgresCentre): Promise<void> {
  const marks: string[] = [];
  const everyone = (): Step[][] => Array.from({ length: STAFF }, (_, person) => stepsOf(person, rows, marks));

  const alone: number[] = [];
  for (const step of everyone().flat()) alone.push((await timed(() => step(app)))[0]);

  const together: number[] = [];
  let errors = 0;
  let working = true;
  let batches = 0;
  const exporting = (async () => {
    for (; working; batches++) await downloadBatch(app, 0);
  })();
  const start = performance.now();
  await Promise.all(
    everyone().flatMap((steps, person) =>
      // Each step starts on the clock, so that a slow reply cannot lighten the load.
      steps.map(async (step, turn) => {
        await sleep(start + (turn + person / STAFF) * PAUSE_MS - performance.now());
        together.push((await timed(() => step(app).catch(() => errors++)))[0]);
      }),
    ),
  );
  working = false;
  await exporting;

  const [kept] = await sql`
    select count(*)::int from call_history
    where call_id >= ${rows - CALLS_IN_HAND} and changes -> 'parts' ->> 'to' = any (${marks})`;
  const lost = marks.length - kept?.count;
  const ratio = percentile(together, 0.95) / percentile(alone, 0.95);
  printTable(
    `${STAFF} staff for a minute, while ${batches} batches were exported`,
    ["Work", "Alone", "Together", "p95 slower", "Target"],
    [
      [
        `${together.length} requests`,
        spread(alone),
        spread(together),
        times(ratio),
        verdict("at most 5×", ratio <= 5),
      ],
      ["Errors and lost writes", "", `${errors} and ${lost}`, "", verdict("none", errors + lost === 0)],
    ],
  );
}
