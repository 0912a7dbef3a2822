import { eq, sql } from "drizzle-orm";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { coverages, leaves } from "@/db/schema/coverage";
import { visits } from "@/db/schema/visits";
import { today } from "@/lib/platform/settings/today";
import { api } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { sampleFile } from "@/lib/testing/import-files";
import { confirmFile } from "@/lib/testing/previews";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { addDays } from "@/lib/values/day";
import { proposePlan } from "./propose-plan";

withDatabase();

const portalFile = (name) => ({ ...sampleFile(`portals/${name}`), name });

async function anEngineer(dailyCapacity, coverage = {}, account = {}) {
  const { id } = await anActor("engineer", account);
  const anything = { pincodes: [], routes: [], productIds: [], brandIds: [], weeklyOff: [] };
  await (await testDb())
    .insert(coverages)
    .values({ engineerId: id, ...anything, dailyCapacity, ...coverage });
  return id;
}

async function aCall(values = {}) {
  const db = await testDb();
  const [{ id }] = await db
    .insert(calls)
    .values(await callValues({ closed: false, ...values }))
    .returning();
  const { engineerId, visitDate: day } = values;
  if (engineerId || day) await db.insert(visits).values({ callId: id, engineerId, day });
  return id;
}

const brief = ({ visits }) => visits.map(({ card, engineerId, day }) => [card.callId, engineerId, day]);

test("the sample morning places 225 calls in one day and all 400 in two, and writes nothing", async () => {
  const admin = await anActor("admin");
  for (const name of ["voltas.xlsx", "lg.xlsx", "whirlpool.xls", "ifb.xls"])
    await confirmFile(admin, portalFile(name));
  const text = Buffer.from(portalFile("engineers.csv").bytes).toString().trim();
  for (const row of Papa.parse(text, { header: true }).data) {
    const productIds = [];
    for (const name of row.Products.split(", ")) productIds.push(await masterId("product", name));
    const coverage = { pincodes: row.Pincodes.split(" "), productIds };
    await anEngineer(Number(row["Calls a day"]), coverage, { name: row.Name, phone: row.Mobile });
  }
  const stored = async () =>
    queryRows(await testDb(), sql`select sum(version)::int, (select count(*)::int from visits) from calls`);
  const before = await stored();

  const oneDay = await proposePlan(admin, { from: "2026-04-20", days: 1 });
  expect([oneDay.visits.length, oneDay.unplaced.length, oneDay.notLookedAt]).toEqual([225, 175, 0]);
  for (const { reason } of oneDay.unplaced) expect(reason).toMatch(/ full on 20 Apr\. Plan more days/);

  const input = { from: "2026-04-20", days: 3 };
  const [plan, again] = await Promise.all([proposePlan(admin, input), proposePlan(admin, input)]);
  const on = (day) => plan.visits.filter((visit) => visit.day === day).length;
  expect([on("2026-04-20"), on("2026-04-21"), plan.unplaced]).toEqual([225, 175, []]);
  expect(again).toEqual(plan);
  expect(await stored()).toEqual(before);
}, 120_000);

test("chosen calls give up their places, keep their days, and leave closed calls alone", async () => {
  const leader = await anActor("teamLeader");
  const [first, second] = [await anEngineer(2), await anEngineer(2)];
  const day = addDays(today(), 1);
  const booked = (engineerId) => aCall({ engineerId, visitDate: day });
  const [one, two] = [await booked(first), await booked(first), await booked(second)];
  const closed = await aCall({ closed: true, jobStatusId: await masterId("jobStatus", "Closed") });
  const input = { from: today(), days: 3, callIds: [one, two, two, closed, 999] };
  expect(brief(await proposePlan(leader, { from: today(), days: 3 }))).toEqual([]);
  expect(brief(await proposePlan(leader, input))).toEqual([
    [one, first, day],
    [two, first, day],
  ]);

  await (await testDb())
    .insert(leaves)
    .values({ engineerId: first, firstDay: day, lastDay: day, byName: "Asha" });
  const { visits, unplaced } = await proposePlan(leader, input);
  expect(visits).toMatchObject([{ engineerId: second, day }]);
  expect(unplaced).toMatchObject([
    { reason: expect.stringMatching(/are full or on leave on .*, its Visit Date/) },
  ]);
});

test("a repeat repair goes to the engineer who did the first", async () => {
  const admin = await anActor("admin");
  const crew = [await anEngineer(5), await anEngineer(5), await anEngineer(5)];
  const finished = { closed: true, jobStatusId: await masterId("jobStatus", "Closed"), gdDate: "2026-03-02" };
  const earlier = await aCall({ ...finished, contactNumber: "9830012345" });
  await aCall({ callDate: "2026-03-10", contactNumber: "9830012345" });
  for (const engineerId of crew) {
    await (await testDb()).update(calls).set({ engineerId }).where(eq(calls.id, earlier));
    expect((await proposePlan(admin, { from: today(), days: 1 })).visits).toMatchObject([{ engineerId }]);
  }
});

test("part of a proposal is planned around the rest, on any day if that is asked for", async () => {
  const admin = await anActor("admin");
  const engineerId = await anEngineer(1);
  const [first, second, third] = [0, 1, 2].map((days) => addDays(today(), days));
  const [kept, replanned] = [await aCall(), await aCall({ visitDate: first })];
  const request = { from: first, days: 3, callIds: [replanned] };
  const beside = [{ callId: kept, engineerId, day: first }];
  expect((await proposePlan(admin, { ...request, beside })).unplaced).toMatchObject([{ fix: "otherDay" }]);
  expect(brief(await proposePlan(admin, { ...request, beside, anyDay: true }))).toEqual([
    [replanned, engineerId, second],
  ]);
  // A booked visit that is proposed for another day gives up its place.
  await aCall({ engineerId, visitDate: first });
  const moving = [{ callId: await aCall({ engineerId, visitDate: third }), engineerId, day: second }];
  expect(brief(await proposePlan(admin, { ...request, beside: moving, anyDay: true }))).toEqual([
    [replanned, engineerId, third],
  ]);
});

test("the API plans three days from today unless told otherwise, and gives ids as text", async () => {
  const admin = await anActor("admin");
  const engineerId = String(await anEngineer(1, { pincodes: ["411001"] }));
  const day = addDays(today(), 2);
  const [placed, left] = [
    await aCall({ pincode: "411001", visitDate: day }),
    await aCall({ pincode: "411099" }),
  ];
  const reason = "Nobody covers Split AC in 411099. Add it to an engineer's coverage.";
  expect(await api(admin, "POST v1/dispatch/plan", {})).toEqual({
    status: 200,
    body: {
      data: {
        visits: [{ callId: String(placed), engineerId, day }],
        unplaced: [{ callId: String(left), reason }],
      },
    },
  });
  expect((await api(admin, "POST v1/dispatch/plan", { from: today(), days: 2 })).body.data.visits).toEqual(
    [],
  );
  for (const body of [{ from: "soon" }, { days: 0 }, { days: 15 }, { callIds: ["x"] }]) {
    expect((await api(admin, "POST v1/dispatch/plan", body)).status).toBe(400);
  }
});
