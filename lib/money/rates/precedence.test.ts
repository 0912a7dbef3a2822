import { beforeEach, expect, test } from "vitest";
import { withDatabase } from "@/lib/testing/database";
import { figuresOf, ratesDesk } from "@/lib/testing/rates";
import { refusalOf } from "@/lib/testing/records";
import { Random } from "@/lib/values/random";
import { listRates } from "./list-rates";
import { idsIn, RateBook } from "./precedence";
import { SCOPE_FIELDS } from "./rate";
import { addRate, removeRate } from "./save-rate";

withDatabase();

let d;
beforeEach(async () => {
  d = await ratesDesk();
});

const priced = async (values) => figuresOf(await d.finished(values));

test("each amount is found by itself, and an engineer outweighs everything else together", async () => {
  const everything = { brandId: d.voltas, productId: d.ac, serviceTypeId: d.breakdown, warrantyId: d.iw };
  await d.rate({ engineerId: d.raju, commission: 90 });
  await d.rate({ ...everything, from: "2026-02-01", serviceCharge: 350, commission: 150 });
  await d.rate({ serviceCharge: 200, incentive: 40, withinDays: 5 });
  expect(await priced()).toEqual([350, 40, 90, null]);
  expect(await priced({ engineerId: d.imran })).toEqual([350, 40, 150, null]);
  expect(await priced({ brandId: d.lg, engineerId: d.imran })).toEqual([200, 40, null, null]);
});

test("a rate counts from its own day, and of two that start together the later entry wins", async () => {
  await d.rate({ serviceCharge: 200 });
  await d.rate({ brandId: d.voltas, from: "2026-03-04", serviceCharge: 300, commission: 100 });
  const fix = await d.rate({ brandId: d.voltas, from: "2026-03-04", serviceCharge: 330 });
  expect(await priced()).toEqual([200, null, null, null]);
  expect(await priced({ gdDate: "2026-03-04" })).toEqual([330, null, 100, null]);
  await removeRate(d.admin, fix);
  expect(await priced({ gdDate: "2026-03-04" })).toEqual([300, null, 100, null]);
});

test("an incentive goes by the dates, pays its quickest tier, and does not fall back when missed", async () => {
  await d.rate({ incentive: 10, withinDays: 30 });
  const quick = await d.rate({ brandId: d.voltas, incentive: 100, withinDays: 0 });
  await d.rate({ brandId: d.voltas, incentive: 50, withinDays: 2 });
  const earned = async (gdDate, callDate = "2026-03-01") => (await priced({ gdDate, callDate, tat: 1 }))[1];
  expect([await earned("2026-03-01"), await earned("2026-03-03"), await earned("2026-03-04")]).toEqual([
    100,
    50,
    null,
  ]);

  await d.rate({ ...quick, from: "2026-04-01", incentive: 120, changesId: quick.id });
  expect([await earned("2026-04-01", "2026-04-01"), await earned("2026-04-03", "2026-04-01")]).toEqual([
    120, 50,
  ]);
  await d.rate({ brandId: d.voltas, from: "2026-05-01", incentive: 70, withinDays: 1 });
  expect([await earned("2026-05-01", "2026-05-01"), await earned("2026-05-03", "2026-05-01")]).toEqual([
    70,
    null,
  ]);
});

test("a percentage is of the service charge, or of the payments less parts and never below zero", async () => {
  await d.rate({ serviceCharge: "333.33", commissionPercent: "12.5" });
  expect(await priced({ collected: 900 })).toEqual([333.33, null, 41.67, null]);
  expect(await priced({ serviceCharge: 500 })).toEqual([500, null, 62.5, null]);
  expect(await priced({ warrantyId: d.ow, collected: "1500.20", partAmount: 500 })).toEqual([
    null,
    null,
    null,
    125.03,
  ]);
  expect(await priced({ warrantyId: d.ow, collected: 300, partAmount: 500 })).toEqual([null, null, null, 0]);
});

test("a job with no payment takes only a flat rate, and not one that has ended", async () => {
  await d.rate({ brandId: d.voltas, commission: 80 });
  await d.rate({ brandId: d.voltas, from: "2026-02-01", commissionPercent: 30 });
  expect((await priced({ warrantyId: d.ow }))[3]).toBe(null);
  await d.rate({ commission: 60 });
  const call = await d.finished({ warrantyId: d.ow });
  expect(call.commissionOw).toBe("60.00");
  expect((await d.edit(call, { collected: 1000 })).commissionOw).toBe("300.00");
  expect((await d.edit(call, { collected: 0 })).commissionOw).toBe("60.00");
});

test("the list tells each rate's state, and a filter keeps the rates that could fit", async () => {
  await d.rate({ commission: 50 });
  await d.rate({ brandId: d.lg, serviceCharge: 1 });
  await d.rate({ brandId: d.voltas, serviceCharge: 2 });
  await d.rate({ brandId: d.voltas, serviceCharge: 3 });
  await d.rate({ brandId: d.voltas, from: "2026-02-01", serviceCharge: 4 });
  await d.rate({ brandId: d.voltas, from: "2099-01-01", serviceCharge: 5 });
  await removeRate(d.admin, await d.rate({ brandId: d.voltas, from: "2026-03-01", serviceCharge: 6 }));
  const { rates } = await listRates(d.admin, { brandId: d.voltas, show: "all" });
  expect(rates.map(({ serviceCharge, state, until }) => [serviceCharge, state, until.serviceCharge])).toEqual(
    [
      [null, "current", undefined],
      ["5.00", "upcoming", undefined],
      ["6.00", "removed", undefined],
      ["4.00", "current", "2098-12-31"],
      ["3.00", "ended", "2026-01-31"],
      ["2.00", "corrected", "2025-12-31"],
    ],
  );
  expect((await listRates(d.admin, { show: "current" })).total).toBe(3);
});

test("the same rate sent twice at once is stored once", async () => {
  const send = () => addRate(d.admin, { from: "2026-01-01", commission: 50 });
  const saved = await Promise.all([send(), send()]);
  expect(saved.map(({ isNew }) => isNew).sort()).toEqual([false, true]);
  expect((await listRates(d.admin, { show: "all" })).total).toBe(1);
});

test.each([
  [{}, "serviceCharge"],
  [{ serviceCharge: -1 }, "serviceCharge"],
  [{ incentive: 50 }, "withinDays"],
  [{ withinDays: 2, commission: 1 }, "incentive"],
  [{ commission: 1, commissionPercent: 1 }, "commissionPercent"],
  [{ commissionPercent: "100.01" }, "commissionPercent"],
  [{ commissionPercent: "ten" }, "commissionPercent"],
  [{ commission: 1, productId: 99_999 }, "productId"],
])("%j is refused on %s", async (values, field) => {
  expect(Object.keys((await refusalOf(d.rate(values))).fields)).toEqual([field]);
});

test("random cards agree with a plain sort, and a call's remembered rates choose the same again", () => {
  const random = new Random(15);
  const day = () => `2026-03-0${random.between(1, 5)}`;
  const scope = (values) => Object.fromEntries(SCOPE_FIELDS.map((field) => [field, random.pick(values)]));
  for (let round = 0; round < 500; round++) {
    const rates = Array.from({ length: 30 }, (_, id) => ({
      ...{ id, from: day(), ...scope([null, null, null, 1, 2]), commissionPercent: null },
      ...{ serviceCharge: random.pick([null, "1"]), commission: random.pick([null, "1"]) },
      ...{ incentive: random.pick([null, "1"]), withinDays: random.between(0, 2) },
    }));
    const [call, gdDate] = [scope([1, 2]), day()];
    const rank = (rate) =>
      `${SCOPE_FIELDS.map((field) => (rate[field] ? 1 : 0))} ${rate.from} ${100 + rate.id}`;
    const fitting = rates
      .filter(
        (rate) =>
          rate.from <= gdDate && SCOPE_FIELDS.every((field) => [null, call[field]].includes(rate[field])),
      )
      .sort((a, b) => (rank(a) < rank(b) ? 1 : -1));
    const choice = new RateBook(rates).choose(call, gdDate);
    for (const kind of ["serviceCharge", "commission"])
      expect(choice[kind][0]).toBe(fitting.find((rate) => rate[kind]));
    expect(new RateBook(idsIn(choice).map((id) => rates[id])).choose(call, gdDate)).toEqual(choice);
  }
});
