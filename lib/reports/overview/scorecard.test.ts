import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { listLink } from "@/components/reports/overview/list-link";
import { filterIn, readListParams } from "@/components/service/calls/list/list-params";
import { calls } from "@/db/schema/calls";
import { ratings } from "@/db/schema/ratings";
import { repeatMarks } from "@/db/schema/repeats";
import { visits } from "@/db/schema/visits";
import { listCalls } from "@/lib/service/calls/list-calls";
import { onDay } from "@/lib/testing/clock";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { exportPage } from "@/lib/transfer/exports/export-calls";
import { getOverview } from "./overview";
import { getScorecard } from "./scorecard";

withDatabase();

async function aCentre() {
  onDay("2026-03-20");
  const db = await testDb();
  const admin = await anActor("admin");
  const [ravi, imran] = [
    await anActor("engineer", { name: "Ravi" }),
    await anActor("engineer", { name: "Imran" }),
  ];
  const finished = { closed: true, jobStatusId: await masterId("jobStatus", "Closed"), gdDate: "2026-03-05" };

  async function job(callNumber, values = {}, trips = []) {
    const row = await callValues({ callNumber, engineerId: ravi.id, ...finished, ...values });
    const [call] = await db.insert(calls).values(row).returning();
    const booked = { callId: call.id, engineerId: ravi.id, plannedAt: new Date("2026-03-01") };
    for (const trip of trips) await db.insert(visits).values({ ...booked, ...trip });
    return call;
  }

  /** The calls behind a figure, which the list and the export must count as it does. */
  async function linked(figure) {
    const filter = filterIn(readListParams(new URL(listLink(figure), "http://localhost")));
    const list = await listCalls(admin, { filter });
    expect([list.total, (await exportPage(admin, { filter })).total]).toEqual([figure.count, figure.count]);
    return list.calls.map(({ callNumber }) => callNumber).sort();
  }
  return { db, admin, ravi, imran, job, linked, scores: () => getScorecard(admin, {}) };
}

test("only a trip on which he had the appliance before him counts against the first visit", async () => {
  const { imran, job, linked, scores } = await aCentre();
  const excused = ["cancelled", "moved", "notHome", "refused"];
  const counted = ["comeAgain", "done", "needsPart"];
  for (const outcome of [...excused, ...counted]) await job(outcome, {}, [{ outcome }, {}]);
  await job("single", {}, [{ outcome: "done" }]);
  await job("reached and moved", {}, [{ outcome: "moved", reachedAt: new Date() }, {}]);
  await job("with a part, closed by a dump", {}, [{ outcome: "needsPart" }]);
  await job("took over", {}, [{ outcome: "needsPart", engineerId: imran.id }, {}]);
  await job("no visits");
  await job("older than visits", {}, [{ plannedAt: null }]);
  await job("imported the day after", {}, [{ plannedAt: new Date("2026-03-05T18:30:00Z") }]);
  await job("called off", { jobStatusId: await masterId("jobStatus", "Cancelled") }, [{}]);
  await job("long ago", { gdDate: "2026-02-18" }, [{}]);

  const [score] = await scores();
  expect(await linked(score.finished)).toHaveLength(14);
  expect(await linked(score.firstVisit)).toEqual([...excused, "single"]);
  expect(await linked(score.laterVisit)).toEqual([
    ...counted,
    "reached and moved",
    "with a part, closed by a dump",
  ]);
});

test("due times and repeats are charged to whoever finished the job", async () => {
  const { db, imran, job, linked, scores } = await aCentre();
  const { contactNumber } = await job("came back", { dueAt: "2026-03-06T06:00:00Z" });
  await job("late", { dueAt: "2026-03-03T06:00:00Z" });
  await job("nobody's", { engineerId: null });
  const again = { contactNumber, engineerId: imran.id, callDate: "2026-03-10", gdDate: "2026-03-11" };
  const repeat = await job("the repeat", again);

  const [ravi, second, nobody] = await scores();
  expect(await linked(ravi.dueMet)).toEqual(["came back"]);
  expect(await linked(ravi.dueMissed)).toEqual(["late"]);
  expect(await linked(ravi.cameBack)).toEqual(["came back"]);
  expect(await linked(second.cameBack)).toEqual([]);
  expect(await linked(nobody.finished)).toEqual(["nobody's"]);

  // As an earlier version left its marks.
  await db.update(repeatMarks).set({ earlierIds: null });
  expect(await linked(ravi.cameBack)).toEqual(["came back"]);
  await db.update(calls).set({ deletedAt: new Date() }).where(eq(calls.id, repeat.id));
  expect((await scores())[0].cameBack.count).toBe(0);
});

test("a rating stays with the engineer who earned it, and counts on the day it was given", async () => {
  const { db, admin, ravi, imran, job, linked, scores } = await aCentre();
  expect((await getOverview(admin, {})).ratings).toEqual([]);
  const rate = ({ id }, stars, values = {}) =>
    db.insert(ratings).values({ callId: id, stars, engineerId: ravi.id, day: "2026-03-06", ...values });
  await rate(await job("good"), 5);
  await rate(await job("old job", { gdDate: "2026-02-10" }), 4);
  await rate(await job("handed over", { brandId: await masterId("brand", "Daikin") }), 1, {
    engineerId: imran.id,
  });
  await rate(await job("old rating"), 1, { day: "2026-02-18" });
  await rate(await job("binned", { deletedAt: new Date() }), 1);

  const rows = await scores();
  expect(rows).toMatchObject([
    { label: "Ravi", rating: { stars: 4.5 } },
    { label: "Imran", finished: { count: 0 }, days: null, rating: { stars: 1 } },
  ]);
  const brands = (await getOverview(admin, {})).ratings;
  expect(brands).toMatchObject([
    { label: "Daikin", stars: 1 },
    { label: "Voltas", stars: 4.5 },
  ]);
  for (const figure of [rows[0].rating, brands[1]]) expect(await linked(figure)).toEqual(["good", "old job"]);
  for (const figure of [rows[1].rating, brands[0]]) expect(await linked(figure)).toEqual(["handed over"]);
});
