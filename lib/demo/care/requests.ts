import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { storeRequest } from "@/lib/service/requests/store-request";
import { USUAL_SLOTS } from "@/lib/service/visits/visit";
import { addDays, type Day } from "@/lib/values/day";
import { Random } from "@/lib/values/random";
import type { DemoIds } from "../generate-calls";
import { BRANDS, FIRST_NAMES, PINCODES, ROUTES, STREETS, SURNAMES } from "../vocabulary";
import { earlierToday } from "../working-day";

const WISHES = [
  ["Breakdown", "AC runs but does not cool"],
  ["Installation", "New split AC, second floor"],
  ["Service", "Please ring before coming"],
  ["Breakdown", "Fridge is leaking water"],
  ["Demo", null],
  ["Service", "Two ACs, before summer"],
] as const;

const MINUTES_APART = 47;

const ANSWERED = 8;

/** Some of yesterday's calls were booked online, and one customer booked a second time. */
async function addAnswered(db: Db, today: Day): Promise<void> {
  await db.execute(sql`
    insert into call_requests (mobile, name, address, area, pincode, service_type_id, brand_id, product_id,
      preferred_date, remarks, status, call_id, submission_key, created_at)
    select contact_number, customer_name, address, route, pincode, service_type_id, brand_id, product_id,
      visit_date, remarks, status, case when status = 'Accepted' then id end, 'demo-' || status || id, created_at
    from (select *, row_number() over (order by id desc) as turn from (
        select * from calls where call_date = ${addDays(today, -1)} order by id desc limit ${ANSWERED}) latest) booked
      join (values ('Accepted'), ('Rejected')) answers (status) on status = 'Accepted' or turn = 1
    order by id, status`);
}

export async function addDemoRequests(db: Db, ids: DemoIds, today: Day): Promise<void> {
  await addAnswered(db, today);
  const random = new Random(7);
  for (const [index, [service, remarks]] of WISHES.entries()) {
    const area = random.pick(ROUTES);
    await storeRequest(db, {
      name: `${random.pick(FIRST_NAMES)} ${random.pick(SURNAMES)}`,
      mobile: String(9_100_000_301 + index),
      address: `${random.between(1, 90)} ${random.pick(STREETS)}`,
      area,
      pincode: PINCODES[ROUTES.indexOf(area)],
      serviceTypeId: ids.of("serviceType", service),
      ...(index % 2 === 0 && {
        brandId: ids.of("brand", random.pick(BRANDS)),
        productId: ids.of("product", "Split AC"),
        preferredSlot: random.pick(USUAL_SLOTS),
      }),
      preferredDate: addDays(today, random.between(1, 3)),
      remarks,
      submissionKey: `demo-${index}`,
      createdAt: earlierToday(today, (WISHES.length - index) * MINUTES_APART),
    });
  }
}
