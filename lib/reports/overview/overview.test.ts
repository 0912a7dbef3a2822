import { afterEach, expect, test, vi } from "vitest";
import { listLink } from "@/components/reports/overview/list-link";
import { readListParams } from "@/components/service/calls/list/list-params";
import { calls } from "@/db/schema/calls";
import { payments } from "@/db/schema/payments";
import { visits } from "@/db/schema/visits";
import { listCalls } from "@/lib/service/calls/list-calls";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { addDays, daysBetween } from "@/lib/values/day";
import { Random } from "@/lib/values/random";
import { getOverview } from "./overview";
import { getScorecard } from "./scorecard";

withDatabase();
afterEach(() => vi.useRealTimers());

const TODAY = "2024-03-01";
const paise = (amount) => Number(amount.replace(".", ""));

async function storeRandomCalls(random) {
  const base = await callValues({ callNumber: null });
  const closedId = await masterId("jobStatus", "Closed");
  const brands = [base.brandId, await masterId("brand", "Daikin"), await masterId("brand", "Godrej")];
  const engineers = [null, (await anActor("engineer")).id, (await anActor("engineer")).id];
  const maybe = (chance, value) => (random.chance(chance) ? value : null);
  const near = (before, after) => addDays(TODAY, random.between(-before, after));
  const rows = Array.from({ length: 900 }, () => {
    const closed = random.chance(0.5);
    const callDate = near(40, 0);
    return {
      ...base,
      closed,
      callDate,
      jobStatusId: closed ? closedId : base.jobStatusId,
      brandId: random.pick(brands),
      engineerId: random.pick(engineers),
      visitDate: maybe(0.8, near(3, 3)),
      followUpDate: maybe(0.4, near(3, 3)),
      gdDate: maybe(closed ? 0.9 : 0.1, addDays(callDate, random.between(-1, 9))),
      collected: maybe(0.7, (random.between(0, 500_000) / 100).toFixed(2)),
      deletedAt: maybe(0.1, new Date()),
    };
  });
  const stored = await (await testDb()).insert(calls).values(rows).returning();
  const paid = stored.map((call) => ({
    ...call,
    collectedOn: Number(call.collected) > 0 ? near(190, 0) : null,
  }));
  const cash = { kind: "entered", method: "cash" };
  await (await testDb())
    .insert(payments)
    .values(
      paid.flatMap(({ id, engineerId, collected, collectedOn }) =>
        collectedOn ? { ...cash, callId: id, engineerId, amount: collected, day: collectedOn } : [],
      ),
    );
  return { rows: paid.filter((call) => !call.deletedAt), brands, engineers };
}

test("every figure equals a sum over the stored calls, and the count of the list that it links to", async () => {
  // Already the next day, and month, in India.
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2024-02-29T20:00:00Z") });
  const admin = await anActor("admin");
  const { rows, brands, engineers } = await storeRandomCalls(new Random(7));
  const overview = await getOverview(admin, {});

  async function check(figure, expected) {
    const link = listLink(figure);
    const { page: _page, ...filter } = readListParams(new URL(link, "http://localhost"));
    const { total } = await listCalls(admin, { filter, pageSize: 1 });
    expect([figure.count, total], link).toEqual([expected.length, expected.length]);
  }
  const age = (day) => (day === null ? Number.NaN : daysBetween(day, TODAY));
  const isRecent = (day) => age(day) >= 0 && age(day) < 30;
  const open = rows.filter((call) => !call.closed);
  const finished = rows.filter((call) => call.closed && isRecent(call.gdDate));

  await check(
    overview.visitsToday,
    rows.filter((call) => call.visitDate === TODAY),
  );
  await check(overview.open.all, open);
  await check(
    overview.open.unassigned,
    open.filter((call) => call.engineerId === null),
  );
  await check(
    overview.open.overdue,
    open.filter((call) => age(call.visitDate) > 0),
  );
  await check(
    overview.open.followUpsDue,
    open.filter((call) => age(call.followUpDate) >= 0),
  );
  const limits = [0, 2, 7, 15, 30, Infinity];
  for (const index of limits.keys()) {
    const inBand = open.filter((call) => limits.findIndex((limit) => age(call.callDate) <= limit) === index);
    await check(overview.open.byAge[index], inBand);
  }

  await check(
    overview.opened.total,
    rows.filter((call) => isRecent(call.callDate)),
  );
  await check(overview.closed.total, finished);
  for (let ago = 0; ago < 30; ago++) {
    await check(
      overview.opened.days[29 - ago],
      rows.filter((call) => age(call.callDate) === ago),
    );
    await check(
      overview.closed.days[29 - ago],
      finished.filter((call) => age(call.gdDate) === ago),
    );
  }

  for (const [groups, field, ids] of [
    [overview.byBrand, "brandId", brands],
    [
      (await getScorecard(admin, {})).map(({ finished, days }) => ({ ...finished, days })),
      "engineerId",
      engineers,
    ],
  ]) {
    expect(groups).toHaveLength(ids.length);
    for (const id of ids) {
      const group = groups.find(({ filter }) => (filter[field] ?? null) === id);
      const own = finished.filter((call) => call[field] === id);
      const days = own.reduce((sum, call) => sum + Math.max(0, daysBetween(call.callDate, call.gdDate)), 0);
      await check(group, own);
      expect(group.days).toBe(Math.round((10 * days) / own.length) / 10);
    }
  }

  for (const [index, month] of ["2023-10", "2023-11", "2023-12", "2024-01", "2024-02", "2024-03"].entries()) {
    const paid = rows.filter((call) => call.collectedOn?.startsWith(month));
    await check(overview.collections[index], paid);
    expect(paise(overview.collections[index].amount)).toBe(
      paid.reduce((sum, call) => sum + paise(call.collected), 0),
    );
  }
});

test("a due time is met by the moment of finishing where that is known, and otherwise by the day", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2024-03-01T06:00:00Z") });
  const admin = await anActor("admin");
  const db = await testDb();
  const finished = { closed: true, jobStatusId: await masterId("jobStatus", "Closed") };
  const cancelled = { closed: true, jobStatusId: await masterId("jobStatus", "Cancelled") };
  // 02:00 on the 20th in India.
  const dueAt = "2024-02-19T20:30:00Z";
  const onTheDay = { ...finished, gdDate: "2024-02-20" };
  const cases = [
    ["met a day early", { ...finished, gdDate: "2024-02-19" }],
    ["met on the day", onTheDay],
    ["met to the minute", onTheDay, { endedAt: new Date(dueAt) }],
    ["met but entered later", onTheDay, { endedAt: new Date("2024-02-21T05:00:00Z") }],
    [
      "met with no visit that did it",
      onTheDay,
      { endedAt: new Date("2024-02-20T05:00:00Z"), outcome: "moved" },
    ],
    ["missed by a minute", onTheDay, { endedAt: new Date("2024-02-19T20:31:00Z") }],
    ["missed by a day", { ...finished, gdDate: "2024-02-21" }],
    ["missed and open", {}],
    ["cancelled", { ...cancelled, gdDate: "2024-02-21" }],
    ["no GD date", finished],
    ["due soon", { dueAt: "2024-03-01T09:00:00Z" }],
    ["long ago", { ...onTheDay, dueAt: "2024-01-31T12:00:00Z" }],
    ["binned", { deletedAt: new Date() }],
    ["other brand", { ...onTheDay, brandId: await masterId("brand", "Daikin") }],
  ];
  for (const [callNumber, values, visit] of cases) {
    const row = await callValues({ callNumber, closed: false, dueAt, ...values });
    const [{ id }] = await db.insert(calls).values(row).returning();
    if (visit) await db.insert(visits).values({ callId: id, ...visit });
  }

  const { due } = await getOverview(admin, {});
  async function linked(figure) {
    const filter = readListParams(new URL(listLink(figure), "http://localhost"));
    const found = (await listCalls(admin, { filter })).calls.map((call) => call.callNumber);
    expect(figure.count).toBe(found.length);
    return found.sort();
  }
  expect(due.byBrand).toMatchObject([
    { label: "Voltas", met: 5 },
    { label: "Daikin", met: 1, missed: { count: 0 } },
  ]);
  for (const figure of [due.missed, due.byBrand[0].missed])
    expect(await linked(figure)).toEqual(["missed and open", "missed by a day", "missed by a minute"]);
  expect(await linked(due.soon)).toEqual(["due soon"]);
  expect(await linked(due.past)).toEqual(["missed and open"]);
});
