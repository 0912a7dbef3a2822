import type postgres from "postgres";
import { settings } from "@/lib/platform/settings/settings";
import { addDays, type Day } from "@/lib/values/day";
import { type Instant, instantAt } from "@/lib/values/instant";
import { Random } from "@/lib/values/random";

/** With no pincodes each, every engineer goes anywhere. */
export type Shape = { calls: number; engineers: number; days: number; pincodesEach: number };
export type Placement = { callId: string; engineerId: string; day: Day };
export type Morning = {
  days: Day[];
  calls: { id: number; pincode: string; productId: number; dueDay: Day; dueAt: Instant }[];
  crew: { id: number; pincodes: string[]; productIds: number[]; capacity: number }[];
};

const CAPACITY = 9;
const ENGINEERS_A_PINCODE = 2.5;

/** Replaces the centre's open calls and coverage with a seeded morning, in which no two due times are alike. */
export async function storeMorning(sql: postgres.Sql, from: Day, shape: Shape): Promise<Morning> {
  const random = new Random(1);
  const length = shape.engineers / ENGINEERS_A_PINCODE;
  const pincodes = Array.from({ length }, (_, index) => String(411_001 + index));
  const products = (await sql`select id from products order by id limit 4`).map(({ id }) => Number(id));
  const morning: Morning = {
    days: Array.from({ length: shape.days }, (_, wait) => addDays(from, wait)),
    calls: [],
    crew: [],
  };
  await sql`update calls set deleted_at = now() where not closed and deleted_at is null`;
  await sql`update visits set day = null where day >= ${from}`;
  await sql`delete from coverages`;

  for (let index = 0; index < shape.engineers; index++) {
    const [{ id }] = await sql<[{ id: number }]>`
      insert into engineers (name, phone, password_hash)
      select 'Engineer ' || max(id), (8000000000 + max(id))::text, 'none' from engineers returning id`;
    const member = {
      id,
      pincodes: Array.from(
        { length: shape.pincodesEach },
        (_, step) => pincodes[(index + step) % length] ?? "",
      ),
      productIds: [...new Set([random.pick(products), random.pick(products)])],
      capacity: CAPACITY,
    };
    morning.crew.push(member);
    await sql`
      insert into coverages (engineer_id, pincodes, routes, product_ids, brand_ids, daily_capacity, weekly_off)
      values (${id}, ${`{${member.pincodes}}`}::text::text[], '{}', ${`{${member.productIds}}`}::text::integer[],
        '{}', ${CAPACITY}, '{}')`;
  }

  for (let index = 0; index < shape.calls; index++) {
    const dueDay = addDays(from, random.between(0, 1));
    const opening = Date.parse(instantAt(dueDay, "10:00", settings().TIME_ZONE));
    const dueAt = new Date(opening + index * 5000).toISOString();
    const call = { pincode: random.pick(pincodes), productId: random.pick(products), dueDay, dueAt };
    // About one call in ten shares its customer, who has one address, with the call before it.
    const previous = random.chance(0.1) ? morning.calls.at(-1) : undefined;
    const [{ id }] = await sql<[{ id: number }]>`
      insert into calls (call_date, customer_name, contact_number, pincode, product_id, due_at,
        brand_id, warranty_id, service_type_id, job_status_id, closed)
      values (${addDays(from, -2)}, 'Asha Rao',
        coalesce((select contact_number from calls where id = ${previous?.id ?? 0}),
          (select 6100000000 + max(id) from calls)::text),
        ${previous?.pincode ?? call.pincode}, ${call.productId}, ${dueAt},
        (select min(id) from brands), (select min(id) from warranties), (select min(id) from service_types),
        (select id from job_statuses where name = 'Open'), false)
      returning id`;
    morning.calls.push({ ...call, id, pincode: previous?.pincode ?? call.pincode });
  }
  await sql`vacuum (analyze)`;
  return morning;
}
