import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { queryRows } from "@/db/connection";
import { listActiveBanners } from "@/lib/care/banners/banners";
import { listBroadcasts } from "@/lib/messaging/broadcasts/history";
import { SYSTEM } from "@/lib/platform/access/actor";
import { diskStorage } from "@/lib/platform/uploaded-files/disk";
import { checkContent, readWithinLimit } from "@/lib/service/media/check-content";
import { onPostgres, testDb, withDatabase } from "@/lib/testing/database";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { demoAdmin } from "../admin";
import { seedDemo } from "../seed";
import { workDemoMorning } from "./morning";

withDatabase();

const passwords = { admin: "first password", teamLeader: "second password", engineer: "third password" };
// A clock that is set back would overflow the database's timers.
const YEAR = new Date().getFullYear() + 1;
const MIDNIGHT = `${YEAR}-04-01T00:00:00+05:30`;
const NOW = `${YEAR}-04-01T00:40:00+05:30`;
const [FEBRUARY, MARCH] = [`${YEAR}-02-01`, `${YEAR}-03-01`];

// Only the embedded database shares the test's clock.
test.skipIf(onPostgres)(
  "no screen is left empty, even in the first hour of a financial year",
  async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(NOW), shouldAdvanceTime: true });
    vi.stubEnv("DATA_DIR", scratchFolder());
    onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
    await seedDemo(SYSTEM, { passwords, count: 1500, days: 62 });
    await workDemoMorning(SYSTEM, {});
    const db = await testDb();
    const [facts] = await queryRows(
      db,
      sql`select
      (select min(on_the_way_at) >= ${MIDNIGHT} and max(ended_at) <= now() from visits) as "stepsAreToday",
      (select max(at) <= now() and min(at) < ${FEBRUARY} from call_history) as "historyIsPast",
      exists (select from invoices where day >= ${FEBRUARY} and day < ${MARCH}) as "lockedMonthHasBills",
      (select count(*)::int from commission_payouts) as payouts,
      (select count(*)::int from calls where deleted_at is not null) as binned,
      (select count(*)::int from customers where main_mobile is not null) as "secondNumbers",
      (select count(distinct status)::int from call_requests) as "requestStates",
      (select cardinality(created_call_ids) from imports) as imported,
      (select count(*)::int from signatures join stored_files using (call_id)) as "photosOfSigned"`,
    );
    expect(facts).toEqual({
      stepsAreToday: true,
      historyIsPast: true,
      lockedMonthHasBills: true,
      payouts: 2,
      binned: 3,
      secondNumbers: 1,
      requestStates: 3,
      imported: 5,
      photosOfSigned: 24,
    });
    const admin = await demoAdmin(db);
    expect((await listBroadcasts(admin, {})).rows).toMatchObject([{ state: "finished", total: 120 }]);
    const banners = await listActiveBanners(admin, {});
    expect(banners.map(({ name }) => name)).toEqual(["AC wet service", "A year of care"]);
    const bytes = await readWithinLimit(await diskStorage.read(banners[0].imageId));
    expect(await checkContent("banner", bytes)).toBe("image/jpeg");
  },
  120_000,
);
