import { expect, test } from "vitest";
import { commissionPayouts } from "@/db/schema/commissions";
import { payments } from "@/db/schema/payments";
import { handIns } from "@/db/schema/settlements";
import { listHoldings } from "@/lib/money/settlements/summary";
import { today } from "@/lib/platform/settings/today";
import { testDb, withDatabase } from "@/lib/testing/database";
import { auditCash, auditCommission, sum } from "@/lib/testing/money-audit";
import { aMoneyCentre } from "@/lib/testing/money-story";
import { addDays } from "@/lib/values/day";
import { Random } from "@/lib/values/random";

withDatabase();

/** `MONEY_RUNS=100` searches longer. */
const SEEDS = Array.from({ length: Number(process.env.MONEY_RUNS ?? 2) }, (_, index) => index + 1);
const COMMON = [
  "pay",
  "pay",
  "pay",
  "payContract",
  "handIn",
  "handIn",
  "check",
  "finish",
  "finish",
  "payOut",
];
const MOVE_NO_DEBT = ["reassign", "typeCode", "finish", "changeRate", "payOut", "reversePayout", "merge"];

/** A refusal is an answer. Anything else that is thrown fails the test. */
const attempt = (step) =>
  step().then(
    (recorded) => recorded ?? {},
    (error) => (error.problem ? null : Promise.reject(error)),
  );

async function expectStored(acknowledged) {
  const db = await testDb();
  const [paid, receipts, payouts] = await Promise.all(
    [payments, handIns, commissionPayouts].map((table) => db.select().from(table)),
  );
  const said = (key) => acknowledged.reduce((total, recorded) => total + (recorded[key] ?? 0), 0);
  expect(sum(paid.filter(({ reference, adjustsId }) => reference === "story" && !adjustsId))).toBe(
    said("paid"),
  );
  expect(
    sum(receipts.filter(({ method, reversesId }) => ["cash", "upi"].includes(method) && !reversesId)),
  ).toBe(said("handedIn"));
  expect(sum(payouts.filter(({ reversesId }) => !reversesId))).toBe(said("paidOut"));
}

test.each(SEEDS.flatMap((seed) => [1, 4].map((atOnce) => [atOnce, seed])))(
  "%i at a time, every balance is an independent sum and every rupee is in one place (seed %i)",
  { timeout: 120_000 },
  async (atOnce, seed) => {
    const random = new Random(seed * 10 + atOnce);
    const { admin, ever, steps } = await aMoneyCentre(random);
    const names = [...Object.keys(steps), ...COMMON];
    const owed = async () => {
      const all = await listHoldings(admin, {});
      return [sum(all, "holds"), sum(all, "toConfirm")];
    };
    const acknowledged = [];
    const succeeded = new Set();

    for (let done = atOnce; done <= 140; done += atOnce) {
      const round = Array.from({ length: atOnce }, () => random.pick(names));
      const before = round.every((name) => MOVE_NO_DEBT.includes(name)) && (await owed());
      const answers = await Promise.all(round.map((name) => attempt(steps[name])));
      for (const [index, answer] of answers.entries()) if (answer) succeeded.add(round[index]);
      acknowledged.push(...answers.filter(Boolean));
      if (before) expect(await owed(), round.join()).toEqual(before);
      if (done % 20 > 0) continue;
      await auditCash(admin, { from: addDays(today(), -2), to: addDays(today(), -random.between(0, 1)) });
      await auditCommission(admin, ever);
      await expectStored(acknowledged);
    }
    expect(succeeded.size).toBeGreaterThan(12);
  },
);
