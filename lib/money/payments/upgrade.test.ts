import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { migrateTo, newestLevel, unmigrate } from "@/db/migration-level";
import { summariseCash } from "@/lib/money/settlements/summary";
import { listCalls } from "@/lib/service/calls/list-calls";
import { updateCall } from "@/lib/service/calls/update-call";
import { owedOn } from "@/lib/testing/cash";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { Random } from "@/lib/values/random";
import { updateAccounts } from "./update-accounts";

withDatabase();

const FIRST_RELEASE = 6;
const BEFORE_PAYMENTS = 15;

const MASTERS = `
  insert into brands (id, name) values (90, 'Voltas'); insert into products (id, name) values (90, 'Split AC');
  insert into engineers (id, name, phone, password_hash) values (91, 'Ravi', '9111111111', 'x'), (92, 'Imran', '9222222222', 'x');`;

const quoted = (text) => (text === null ? "null" : `'${text}'`);

const aCall = (id, engineerId, collected, actual, day = "2026-03-02") => `
  insert into calls (id, engineer_id, collected, actual_receive, collected_on, call_date, customer_name, contact_number,
    brand_id, product_id, warranty_id, service_type_id, job_status_id, closed)
  values (${id}, ${engineerId}, ${collected}, ${quoted(actual)}, '${day}', '2026-03-01', 'Asha', '9830012345', 90, 90, 1, 1, 1, false);`;

/** As the first release recorded one: what Actual Receive had counted is brought forward first. */
const aHandIn = (id, share) => `
  insert into hand_ins (call_id, engineer_id, amount, method, day, taken_by_id, taken_by_name)
  select id, collected_by_id, amount, method, '2026-03-05', 1, 'Meera' from calls, lateral (values
    (case when handed_in is null then collected - outstanding end, 'earlier'), (round(outstanding * ${share}, 2), 'cash')
  ) row (amount, method) where id = ${id} and outstanding > 0 and amount > 0;`;

/** Stores data at an older level, reads `before` there, and migrates. */
async function upgradeFrom(level, stored, before = []) {
  return (await testDb()).transaction(async (tx) => {
    await unmigrate(tx);
    await migrateTo(tx, level);
    await tx.execute(`do $$ begin ${MASTERS} ${stored} end $$`);
    const seen = [];
    for (const text of before) seen.push(await queryRows(tx, sql.raw(text)));
    await migrateTo(tx, newestLevel());
    return seen;
  });
}

function randomStory(random, id) {
  const collected = random.pick([null, 0, 500, 500, 1250.5, 5500, -100]);
  const actual = random.pick([null, null, "HC12", "4821", "0", "Rs. 300", "500", String(collected)]);
  const steps = [
    () => aHandIn(id, random.pick([1, 0.4])),
    () => `update calls set collected = ${random.pick([null, 200, 9000])} where id = ${id};`,
    () => `update calls set engineer_id = ${random.pick([91, 92])} where id = ${id};`,
    () => `update calls set actual_receive = '7777' where id = ${id};`,
    () => `update calls set deleted_at = case when ${random.chance(0.3)} then now() end where id = ${id};`,
    () => `insert into hand_ins (call_id, engineer_id, amount, method, day, taken_by_id, taken_by_name, reverses_id)
      select call_id, engineer_id, -amount, method, '2026-03-06', 1, 'Meera', id from hand_ins
      where id = (select max(id) from hand_ins where call_id = ${id}) and amount > 0;`,
  ];
  const day = `2026-03-0${random.between(1, 4)}`;
  const later = Array.from({ length: random.between(0, 4) }, () => random.pick(steps)());
  return aCall(id, random.pick([91, 92, null]), collected, actual, day) + later.join("");
}

const EVERYTHING = `select calls.id, collected::text, actual_receive, version,
  (select count(*)::integer from call_history where call_id = calls.id) as history from calls order by id`;

test("every balance of the first release is the same to the paisa, also when worked out afresh", async () => {
  const random = new Random(15);
  const ids = Array.from({ length: 250 }, (_, index) => index + 1001);
  const [figures, owed, calls] = await upgradeFrom(
    FIRST_RELEASE,
    ids.map((id) => randomStory(random, id)).join(""),
    [
      `select collected_by_id as "engineerId", sum(outstanding)::text as outstanding,
        round(coalesce(sum(collected) filter (where collected_on <= '2026-03-02'), 0), 2)::text as collected,
        sum(coalesce(collected, 0) - outstanding) filter (where collected_on <= '2026-03-02')::text as received,
        count(*) filter (where outstanding <> 0)::integer as "outstandingCalls",
        min(collected_on) filter (where outstanding <> 0)::text as oldest
      from calls where deleted_at is null group by 1 order by 1 desc nulls last`,
      "select outstanding::float8 from calls order by id",
      EVERYTHING,
    ],
  );
  const [admin, db] = [await anActor("admin"), await testDb()];
  const mismatched = async () => (await listCalls(admin, { filter: { mismatched: true } })).total;

  async function expectAsBefore() {
    expect((await summariseCash(admin, { from: "2026-03-01", to: "2026-03-02" })).engineers).toMatchObject(
      figures,
    );
    expect(await Promise.all(ids.map(owedOn))).toEqual(owed.map(({ outstanding }) => outstanding));
    expect(await queryRows(db, sql.raw(EVERYTHING))).toEqual(calls);
  }
  await expectAsBefore();
  const listed = await mismatched();
  expect(listed).toBeGreaterThan(10);
  await db.transaction((tx) => updateAccounts(tx, { actor: admin }, ids));
  await expectAsBefore();
  expect(await mismatched()).toBe(listed);
});

test("a typed amount stays correctable, an older import can be undone, and a settled part amount stays", async () => {
  const importing = JSON.stringify({ role: "admin", name: "Meera", source: "import", importId: 7 });
  await upgradeFrom(
    BEFORE_PAYMENTS,
    `${aCall(1001, 91, 500, "300")} ${aCall(1002, 91, 500, "4821")} ${aCall(1003, 91, 500, null)}
    insert into hand_ins (call_id, engineer_id, amount, method, day, taken_by_name) values (1003, 91, 500, 'earlier', '2026-03-05', 'Meera');
    update calls set actual_receive = 'Rs. 300' where id = 1003;
    perform set_config('callbook.actor', '${importing}', true);
    update calls set actual_receive = '500' where id = 1002;
    insert into imports (id, file_name, actor_role, actor_name, plan, committed_at, updated_call_ids)
      values (7, 'dump.csv', 'admin', 'Meera', '{}', now(), '{1002}');`,
  );
  const admin = await anActor("admin");
  await updateCall(admin, { id: 1001, changes: { actualReceive: "450" } });
  await undoImport(admin, { id: 7 });
  expect(await updateCall(admin, { id: 1003, changes: { collected: "600" } })).toMatchObject({
    actualReceive: "Rs. 300",
  });
  expect(await Promise.all([1001, 1002, 1003].map(owedOn))).toEqual([50, 500, 100]);
});
