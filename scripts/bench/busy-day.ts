import { setTimeout as sleep } from "node:timers/promises";
import { DEMO_LOGINS } from "@/lib/demo/seed";
import { today } from "@/lib/platform/settings/today";
import { addDays } from "@/lib/values/day";
import { Random } from "@/lib/values/random";
import type { PostgresCentre } from "./centre";
import { downloadBatch } from "./export";
import { askProduct } from "./list";
import { percentile, printTable, spread, timed, times } from "./measure";

const MINUTE_MS = 60_000;
const [STAFF, STAFF_TURNS] = [50, 30];
const [PHONES, PHONE_TURNS] = [25, 4];
/** Few enough that staff keep meeting on the same calls. */
const CALLS_IN_HAND = 40;

type Step = () => Promise<unknown>;
/** What was sent, all of which must be found afterwards. */
type Sent = { marks: string[]; paymentKeys: string[] };

const inRotation = (kinds: Step[], person: number, length: number): Step[] =>
  Array.from({ length }, (_, turn) => kinds[(person + turn) % kinds.length] as Step);

function staffSteps({ app, rows }: PostgresCentre, person: number, { marks }: Sent): Step[] {
  const random = new Random(person);
  const kinds: Step[] = [
    () => askProduct(app, { page: random.between(1, 20), role: person % 2 ? "admin" : "teamLeader" }),
    () => askProduct(app, { query: { number: random.digits(random.pick([4, 5, 6])) } }),
    () => app.json("GET", `calldetails/get/${random.between(1, rows)}`),
    () => {
      const parts = `mark ${Date.now()} ${marks.length}`;
      marks.push(parts);
      return app.json("PUT", `calldetails/update/${rows - random.between(1, CALLS_IN_HAND)}`, { parts });
    },
  ];
  return inRotation(kinds, person, STAFF_TURNS);
}

/** A phone reads its list, or sends a payment and gets the list back. */
async function phoneSteps({ app, sql }: PostgresCentre, person: number, sent: Sent): Promise<Step[]> {
  const login = String(Number(DEMO_LOGINS.engineer) + person);
  const headers = { cookie: await app.sessionOf("engineer", login), "content-type": "application/json" };
  const [job] = await sql`
    select calls.id as "callId", engineer_id as "engineerId" from calls join engineers on engineers.id = engineer_id
    where phone = ${login} and not closed and deleted_at is null order by calls.id desc limit 1`;
  async function ask(address: string, options: RequestInit = {}): Promise<void> {
    const reply = await app.request(address, { ...options, headers });
    if (!((await reply.json()) as { ok: boolean }).ok) throw new Error(`${address} was refused`);
  }
  function pay(): Promise<void> {
    const [key, now] = [crypto.randomUUID(), Date.now()];
    sent.paymentKeys.push(key);
    const deed = { kind: "payment", amount: "10.00", method: "upi", reference: key };
    const event = {
      key,
      ...job,
      label: "Job",
      visitId: null,
      time: { clock: now, skew: 0, seen: now },
      deed,
    };
    const body = JSON.stringify({ sentAt: now, events: [event], inHand: [job?.callId] });
    return ask("/engineer/events", { method: "PUT", body });
  }
  return inRotation([() => ask(`/screen/myJobs?input={"inHand":[]}`), pay], person, PHONE_TURNS);
}

async function countLost({ sql, rows }: PostgresCentre, { marks, paymentKeys }: Sent): Promise<number> {
  const [kept] = await sql`select
    (select count(*)::int from call_history
      where call_id >= ${rows - CALLS_IN_HAND} and changes -> 'parts' ->> 'to' = any (${marks})) as marks,
    (select count(*)::int from payments where reference = any (${paymentKeys})) as payments`;
  return Math.abs(marks.length - kept?.marks) + Math.abs(paymentKeys.length - kept?.payments);
}

export async function benchBusyDay(centre: PostgresCentre): Promise<void> {
  const { app } = centre;
  const sent: Sent = { marks: [], paymentKeys: [] };
  const phones: Step[][] = [];
  for (let person = 0; person < PHONES; person++) phones.push(await phoneSteps(centre, person, sent));
  const everyone = (): Step[][][] => [
    Array.from({ length: STAFF }, (_, person) => staffSteps(centre, person, sent)),
    phones,
  ];

  const alone: number[][] = [[], []];
  for (const [group, people] of everyone().entries())
    for (const step of people.flat()) alone[group]?.push((await timed(step))[0]);

  let errors = 0;
  let working = true;
  async function repeat(work: Step): Promise<number> {
    let rounds = 0;
    for (; working; rounds++) await work().catch(() => errors++);
    return rounds;
  }
  const plan = { from: addDays(today(), 1), days: 2 };
  const background = Promise.all([
    repeat(() => downloadBatch(app, 0)),
    repeat(() => app.json("POST", "v1/dispatch/plan", plan)),
  ]);
  const start = performance.now();
  const together = await Promise.all(
    everyone().map((people) =>
      Promise.all(
        people.flatMap((steps, person) =>
          // Each step starts on the clock, so that a slow reply cannot lighten the load.
          steps.map(async (step, turn) => {
            await sleep(
              start + ((turn + person / people.length) * MINUTE_MS) / steps.length - performance.now(),
            );
            return (await timed(() => step().catch(() => errors++)))[0];
          }),
        ),
      ),
    ),
  );
  working = false;
  const [batches, plans] = await background;

  function line(name: string, before: number[] = [], during: number[] = []): string[] {
    const ratio = percentile(during, 0.95) / percentile(before, 0.95);
    return [`${name}: ${during.length} requests`, spread(before), spread(during), times(ratio)];
  }
  printTable(
    `A busy minute, with ${batches} batches exported and ${plans} plans made: ${errors} errors, ${await countLost(centre, sent)} writes lost`,
    ["Who", "Alone", "Together", "p95 slower"],
    [
      line(`${STAFF} staff`, alone[0], together[0]),
      line(`${PHONES} phones`, alone[1], together[1]),
      line("All", alone.flat(), together.flat()),
    ],
  );
}
