import fc from "fast-check";
import { expect, test } from "vitest";
import { calls } from "@/db/schema/calls";
import { commissionLines, commissionPayouts } from "@/db/schema/commissions";
import { deleteCall, restoreCall } from "@/lib/service/calls/bin";
import { APRIL, aPayOffice, MARCH } from "@/lib/testing/commissions";
import { testDb, withDatabase } from "@/lib/testing/database";
import { listCarried } from "./carried";
import { listPayouts } from "./payouts";
import { reversePayout } from "./reverse";

withDatabase();

const EVER = { from: "2026-01-01", to: "2026-12-31" };
const paise = (rows, field) => rows.reduce((sum, row) => sum + Math.round(row[field] * 100), 0);
const amount = fc.option(fc.integer({ min: 0, max: 40_000 }).map((n) => (n / 100).toFixed(2)));

/** Whatever has happened, paying everything leaves each engineer with what his calls earn, less each advance once. */
async function expectSquare({ admin, ravi, imran, due, pay }, withDates) {
  if ((await due(EVER)).length > 0) await pay(EVER);
  expect(await due(EVER)).toEqual([]);
  const db = await testDb();
  const [stored, lines, payouts] = await Promise.all(
    [calls, commissionLines, commissionPayouts].map((table) => db.select().from(table)),
  );
  for (const engineerId of [ravi, imran]) {
    const his = (rows) => rows.filter((row) => row.engineerId === engineerId);
    const own = his(stored).filter((call) => !call.deletedAt);
    const byDate = his(lines).filter((line) => !line.payoutId);
    const had = paise(his(payouts), "amount") + paise(his(lines), "advance") + paise(byDate, "commission");
    const owesBack = paise(await listCarried(admin, { engineerId }), "amount");
    const advancesLeft = own.map((call) => {
      const ofCall = lines.filter(({ callId }) => callId === call.id);
      const others = paise(ofCall, "advance") - paise(his(ofCall), "advance");
      return Math.max(paise([call], "advance") - others, 0) - paise(his(ofCall), "advance");
    });
    const earned = paise(own, "commissionOw") + paise(own, "commissionIw");
    const advances = withDates ? 0 : advancesLeft.reduce((a, b) => a + b, 0);
    expect(had + advances - owesBack).toBe(earned);
  }
}

// A Commission Date settles a call's advance and goes to the bin with it, so those are tried apart.
test.each([
  [1, false],
  [2, true],
])(
  "random edits, payouts and reversals, three at a time, lose no paisa (seed %i)",
  async (seed, withDates) => {
    const office = await aPayOffice();
    const { admin, ravi, imran, add, edit, pay } = office;
    const ids = [];
    for (const commissionOw of ["100", "250.50", null, "0", "80"]) ids.push(await add({ commissionOw }));
    const id = fc.constantFrom(...ids);
    const editing = (changes) => fc.tuple(id, fc.record(changes)).map((args) => () => edit(...args));
    const step = fc.oneof(
      editing({ commissionOw: amount }),
      editing({ commissionIw: amount, gdDate: fc.constantFrom("2026-03-02", "2026-04-05") }),
      editing({ engineerId: fc.constantFrom(ravi, imran, ravi, imran, null) }),
      { weight: 2, arbitrary: fc.constantFrom(MARCH, APRIL).map((period) => () => pay(period)) },
      fc.nat().map((n) => async () => {
        const made = await listPayouts(admin, {});
        if (made.length > 0) await reversePayout(admin, made[n % made.length]);
      }),
      ...(withDates
        ? [
            {
              weight: 2,
              arbitrary: editing({ commissionDate: fc.constantFrom("2026-04-06", "2026-04-07", null) }),
            },
          ]
        : [
            editing({ advance: amount }),
            fc.tuple(fc.constantFrom(deleteCall, restoreCall, restoreCall), id).map(
              ([move, id]) =>
                () =>
                  move(admin, { id }),
            ),
          ]),
    );
    const rounds = fc.sample(fc.tuple(step, step, step), { seed, numRuns: 40 });
    for (const [round, steps] of rounds.entries()) {
      const outcomes = await Promise.allSettled(steps.map((run) => run()));
      expect(outcomes.filter(({ reason }) => reason && !reason.problem)).toEqual([]);
      if (round % 5 === 4) await expectSquare(office, withDates);
    }
    expect((await listPayouts(admin, {})).filter(({ reversal }) => reversal).length).toBeGreaterThan(2);
  },
);
