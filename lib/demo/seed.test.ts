import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { signIn } from "@/lib/directory/accounts/sign-in";
import { GUEST, SYSTEM } from "@/lib/platform/access/actor";
import { today } from "@/lib/platform/settings/today";
import { learnCoverage } from "@/lib/service/coverage/learn";
import { listGaps } from "@/lib/service/coverage/list-coverage";
import { summariseOwed } from "@/lib/stock/defectives/list-defectives";
import { viewStore } from "@/lib/stock/store/view-queue";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, refusalOf } from "@/lib/testing/records";
import { generateCalls } from "./generate-calls";
import { DEMO_LOGINS, seedDemo } from "./seed";

withDatabase();

const passwords = { admin: "first password", teamLeader: "second password", engineer: "third password" };

test("the demo has calls up to today, work for each quick filter, and sign-ins that work", async () => {
  await seedDemo(SYSTEM, { passwords, count: 700, days: 40 });
  const [facts] = await queryRows(
    await testDb(),
    sql`select count(*)::int as calls, max(call_date)::text as latest, max(gd_date) <= max(call_date) as "nothingAhead",
      count(distinct contact_number) < count(*) as repeats, bool_or(engineer_id is null) as unassigned,
      bool_or(actual_amount <> collected) as mismatched, avg(closed::int) between 0.7 and 0.95 as "mostlyClosed"
      from calls`,
  );
  expect(facts).toEqual({
    calls: 700,
    latest: today(),
    nothingAhead: true,
    repeats: true,
    unassigned: true,
    mismatched: true,
    mostlyClosed: true,
  });
  const admin = await anActor("admin");
  expect((await listGaps(admin, {})).gaps.map(({ area }) => area.route)).toEqual(["Barasat"]);
  expect(await learnCoverage(admin, {})).toMatchObject([{ name: "Uttam Gayen" }]);
  const { toOrder, awaited, toIssue, low, flagged } = await viewStore(admin, {});
  expect(
    [toOrder, awaited, toIssue, low, await summariseOwed(admin, {})].map((list) => list.length),
  ).not.toContain(0);
  expect(flagged).toHaveLength(1);
  for (const [role, login] of Object.entries(DEMO_LOGINS)) {
    expect(await signIn(GUEST, { role, login, password: passwords[role], address: "here" })).toMatchObject({
      role,
    });
  }
});

test("a database in use is left alone", async () => {
  await anActor("admin");
  expect((await refusalOf(seedDemo(SYSTEM, { passwords }))).kind).toBe("conflict");
});

test("the seed decides the calls", () => {
  const ids = { of: () => 1, engineers: [1, 2], teamLeaders: [1] };
  const calls = (seed) => [...generateCalls({ count: 50, days: 10, lastDay: "2020-03-01", seed }, ids)];
  expect(calls(1)).toEqual(calls(1));
  expect(calls(1)).not.toEqual(calls(2));
});
