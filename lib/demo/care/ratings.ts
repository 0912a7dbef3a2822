import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { ratings } from "@/db/schema/ratings";
import { POOR_RATING, type RatingDeed } from "@/lib/care/ratings/rating";
import { GUEST } from "@/lib/platform/access/actor";
import { addHistory } from "@/lib/service/calls/add-history";
import { asCustomer } from "@/lib/service/tracking-links/booked";
import type { Day } from "@/lib/values/day";
import { Random } from "@/lib/values/random";
import { TEAM_LEADERS } from "../vocabulary";

const RATED = 900;
const LEFT_TO_CALL_BACK = 3;

const PRAISE = [
  "Came on time and explained the fault.",
  "Neat work, thank you.",
  "খুব ভালো কাজ হয়েছে",
  null,
  null,
  null,
];
const COMPLAINTS = [
  "He came three hours late and did not ring.",
  "The noise is back after two days.",
  "Left water all over the floor.",
  "The charge was more than I was told.",
];
const AMENDS = [
  "Said sorry. She is content now.",
  "Explained the bill. Nothing more to do.",
  "Offered a free check.",
];

type Job = { callId: number; engineerId: number; day: Day };

/** Every third of the latest finished jobs. Some engineers please less often, and the newest poor ratings still wait. */
export async function addDemoRatings(db: Db): Promise<void> {
  const random = new Random(11);
  const jobs = await queryRows<Job>(
    db,
    sql`select id as "callId", engineer_id as "engineerId", gd_date::text as day from calls
      where id % 3 = 0 and engineer_id is not null and gd_date is not null
        and job_status_id in (select id from job_statuses where outcome = 'finished')
      order by id desc limit ${RATED}`,
  );
  if (jobs.length === 0) return;
  let poor = 0;
  const rows = jobs.map((job) => {
    const isPoor = random.between(1, 100) <= 4 + (job.engineerId % 4) * 6;
    const stars = isPoor ? random.between(1, POOR_RATING) : random.pick([4, 5, 5]);
    const calledBack = isPoor && ++poor > LEFT_TO_CALL_BACK;
    return {
      ...job,
      stars,
      comment: isPoor ? COMPLAINTS[poor % COMPLAINTS.length] : random.pick(PRAISE),
      ...(calledBack && {
        calledBackOn: job.day,
        calledBackByName: TEAM_LEADERS[0],
        calledBackNote: random.pick(AMENDS),
      }),
    };
  });
  await db.insert(ratings).values(rows);
  const deeds = rows.map(({ callId, stars, comment = null }) => {
    const rating: RatingDeed = { deed: "rated", stars, words: comment };
    return { callId, changes: { rating } };
  });
  await addHistory(db, { actor: asCustomer(GUEST) }, deeds);
}
