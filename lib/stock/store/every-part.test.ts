import { expect, test } from "vitest";
import { calls } from "@/db/schema/calls";
import { defectives, partLines, parts, stockBalances, stockMovements } from "@/db/schema/stock";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { aBusyStore } from "@/lib/testing/stock-story";
import { Random } from "@/lib/values/random";
import { setAside } from "../lines/set-aside";

withDatabase();

/** `STOCK_RUNS=100` searches longer. */
const SEEDS = Array.from({ length: Number(process.env.STOCK_RUNS ?? 1) }, (_, index) => index + 1);
const COMMON =
  "ask ask receive receive receive issueLine issueLine issueToCall fitLine reverse reverse reopen newJob".split(
    " ",
  );

const thousandths = ({ quantity }) => Math.round(quantity * 1000);
const sum = (rows) => rows.reduce((total, row) => total + thousandths(row), 0);
const placeOf = ({ partId, owner }, engineerId) =>
  `part ${partId}, ${owner}'s, with ${engineerId ?? "the store"}`;

/** Where each kind takes from and puts, written out apart from the ledger's own columns. */
function ends({ kind, engineerId }) {
  const outside = undefined;
  return {
    receive: [outside, null],
    issue: [null, engineerId],
    return: [engineerId, null],
    fit: [engineerId, outside],
    sendBack: [null, outside],
    adjust: [outside, engineerId],
  }[kind];
}

/** Replays the ledger in order, so the store is seen never to have been below zero. */
function replay(movements) {
  const held = {};
  for (const movement of movements) {
    for (const [side, place] of ends(movement).entries()) {
      if (place === undefined) continue;
      const key = placeOf(movement, place);
      held[key] = (held[key] ?? 0) + (side ? 1 : -1) * thousandths(movement);
      if (place === null) expect(held[key], key).toBeGreaterThanOrEqual(0);
      if (held[key] === 0) delete held[key];
    }
  }
  return held;
}

async function audit(answered) {
  const db = await testDb();
  const movements = await db.select().from(stockMovements).orderBy(stockMovements.id);
  const [balances, lines, owed, jobs, catalogue] = await Promise.all(
    [stockBalances, partLines, defectives, calls, parts].map((table) => db.select().from(table)),
  );
  const brief = ({ id, kind, quantity }) => [id, kind, quantity];
  expect(movements.map(brief)).toEqual(answered.toSorted((a, b) => a.id - b.id).map(brief));
  const held = replay(movements);
  expect(Object.fromEntries(balances.map((row) => [placeOf(row, row.engineerId), thousandths(row)]))).toEqual(
    held,
  );

  // No part is promised to two calls, or to one when it is not there.
  const promiseOf = (line) => placeOf(line, line.state === "issued" ? line.engineerId : null);
  const promised = lines.filter(({ state }) => state === "received" || state === "issued");
  for (const place of new Set(promised.map(promiseOf)))
    expect(sum(promised.filter((line) => promiseOf(line) === place)), place).toBeLessThanOrEqual(
      held[place] ?? 0,
    );

  const fits = movements.filter(
    ({ id, kind, reversesId }) =>
      kind === "fit" && !reversesId && !movements.some((other) => other.reversesId === id),
  );
  const fitted = lines.filter(({ state }) => state === "fitted");
  expect(fits.map(({ lineId, quantity }) => [lineId, quantity]).sort()).toEqual(
    fitted.map(({ id, quantity }) => [id, quantity]).sort(),
  );
  const returnable = fits.filter(({ partId }) => catalogue.find(({ id }) => id === partId).returnable);
  expect(owed.map(({ movementId }) => movementId).sort()).toEqual(
    returnable.flatMap(({ id, quantity }) => Array(quantity).fill(id)).sort(),
  );
  for (const { id, partAmount, closed, deletedAt } of jobs) {
    const prices = fits
      .filter(({ callId }) => callId === id)
      .map((fit) => Math.round((thousandths(fit) * fit.price) / 10));
    expect(Math.round(partAmount * 100)).toBe(prices.reduce((total, each) => total + each, 0));
    if (closed || deletedAt)
      expect(lines.filter(({ callId, state }) => callId === id && state === "received")).toEqual([]);
  }
}

test.each(SEEDS.flatMap((seed) => [1, 4].map((atOnce) => [atOnce, seed])))(
  "%i at a time, every part is in one place and promised to one call (seed %i)",
  { timeout: 120_000 },
  async (atOnce, seed) => {
    const random = new Random(seed * 10 + atOnce);
    const { steps } = await aBusyStore(random);
    const names = [...Object.keys(steps), ...COMMON];
    const answered = [];
    const succeeded = new Set();
    // A refusal is an answer. Anything else that is thrown fails the test.
    async function attempt(name) {
      const answer = await steps[name]().catch((error) => (error.problem ? null : Promise.reject(error)));
      if (answer !== null) succeeded.add(name);
      answered.push(...[answer].flat().filter((each) => each?.storeChange !== undefined));
    }
    for (let done = atOnce; done <= 300; done += atOnce) {
      await Promise.all(Array.from({ length: atOnce }, () => attempt(random.pick(names))));
      if (done % 12 === 0) await audit(answered);
    }
    expect(succeeded.size).toBeGreaterThan(16);
  },
);

test("of all who reach for the last part at once, one gets it", async () => {
  const { admin, part, job, ask, move, stockOf } = await aStore();
  const motor = await part();
  await move("receive", motor, 1);
  const [line, call] = [await ask(await job(), motor), await job()];
  const crew = [await anActor("engineer"), await anActor("engineer")];
  const tries = await Promise.allSettled([
    ...crew.map(({ id }) => move("issue", motor, 1, { engineerId: id })),
    setAside(admin, { ids: [line.id] }),
    move("fit", motor, 1, { callId: call.id, fromStore: true }),
    move("sendBack", motor, 1),
  ]);
  expect(tries.map(({ reason }) => reason?.problem.kind ?? "got it").sort()).toEqual([
    ...Array(4).fill("conflict"),
    "got it",
  ]);
  expect(Math.min(...Object.values(await stockOf(motor)))).toBeGreaterThanOrEqual(0);
});
