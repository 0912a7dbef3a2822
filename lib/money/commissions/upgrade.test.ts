import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { migrateTo, newestLevel, unmigrate } from "@/db/migration-level";
import { commissionStatement } from "@/lib/money/statements/commissions";
import { restoreCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { MARCH } from "@/lib/testing/commissions";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";
import { listCarried } from "./carried";
import { previewPayouts } from "./due";

withDatabase();

const LEVEL_BEFORE_PAYOUTS = 15;

// Every mix of engineer, commission, date and bin. The released trigger then records raises, cuts and emptyings.
const RELEASED = `
  insert into brands (id, name) values (90, 'Voltas');
  insert into products (id, name) values (90, 'Split AC');
  insert into engineers (id, name, phone, password_hash) values (1, 'Ravi', '9111111111', 'x'), (2, 'Imran', '9222222222', 'x');
  insert into calls (call_date, gd_date, customer_name, contact_number, brand_id, product_id, warranty_id, service_type_id,
    job_status_id, closed, engineer_id, commission_ow, commission_iw, commission_date, deleted_at, advance, route)
  select '2026-03-01', '2026-03-02', 'Asha', '9830012345', 90, 90, 1, 1, (select id from job_statuses where name = 'Closed'),
    true, engineer, ow, iw, paid_on, binned, 10, later
  from unnest(array[1, 2, null]) engineer, unnest(array[200.55, -5, null]) ow, unnest(array[99.99, null]) iw,
    unnest(array[date '2026-04-02', null]) paid_on, unnest(array[now(), null]) binned,
    unnest(array['kept', 'raised', 'lowered', 'emptied']) later;
  update calls set commission_ow = coalesce(commission_ow, 0) + 50.05 where route = 'raised';
  update calls set commission_ow = commission_ow - 20.10 where route = 'lowered';
  update calls set commission_ow = null, commission_iw = null where route = 'emptied';`;

const releasedFigures = (where) => `
  select coalesce(engineer_id, 0) as id, round(sum(whole - coalesce(unpaid, 0)), 2)::text as paid,
    round(sum(unpaid), 2)::text as unpaid, count(unpaid)::int as "unpaidCalls",
    (count(whole) - count(unpaid))::int as "paidCalls"
  from calls, lateral (select coalesce(commission_ow + commission_iw, commission_ow, commission_iw) as whole) w,
    lateral (select case when commission_date is null then whole when whole > commission_paid then whole - commission_paid end as unpaid) u
  where ${where} group by engineer_id order by engineer_id desc nulls last`;

test("every released statement keeps its figures, nobody starts in debt, and the lines agree with the calls", async () => {
  const db = await testDb();
  const select = (from, text) => queryRows(from, sql.raw(text));
  const [released, withBin] = await db.transaction(async (tx) => {
    await unmigrate(tx);
    await migrateTo(tx, LEVEL_BEFORE_PAYOUTS);
    await tx.execute(`do $$ begin ${RELEASED} end $$`);
    const figures = [
      await select(tx, releasedFigures("deleted_at is null")),
      await select(tx, releasedFigures("true")),
    ];
    await migrateTo(tx, newestLevel());
    return figures;
  });
  const admin = await anActor("admin");
  const statement = async () => (await commissionStatement(admin, MARCH)).rows;
  expect(await statement()).toMatchObject(released);
  expect(await previewPayouts(admin, MARCH)).toMatchObject(
    released.slice(0, 2).map(({ unpaid }) => ({ commission: unpaid, broughtForward: "0.00" })),
  );
  expect(await listCarried(admin, {})).toEqual([]);

  // Any edit of a call works its figures out again, from the lines alone.
  const dated = await select(
    db,
    "select id, deleted_at from calls where commission_date is not null or deleted_at is not null",
  );
  for (const { id, deleted_at } of dated) {
    await (deleted_at ? restoreCall(admin, { id }) : updateCall(admin, { id, changes: { advance: "20" } }));
  }
  expect(await statement()).toMatchObject(withBin);
  expect(await listCarried(admin, {})).toEqual([]);
});
