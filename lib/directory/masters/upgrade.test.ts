import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { migrateTo, newestLevel, unmigrate } from "@/db/migration-level";
import { listCalls } from "@/lib/service/calls/list-calls";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";

withDatabase();

const LEVEL_BEFORE_OUTCOMES = 10;

const select = async (text) => queryRows(await testDb(), sql.raw(text));

async function upgradeFrom(stored) {
  await (await testDb()).transaction(async (tx) => {
    await unmigrate(tx);
    await migrateTo(tx, LEVEL_BEFORE_OUTCOMES);
    await tx.execute(`do $$ begin ${stored} end $$`);
    await migrateTo(tx, newestLevel());
  });
}

const actingIn = (source) =>
  `perform set_config('callbook.actor', '${JSON.stringify({ role: "admin", name: "Meera", source })}', true);`;

const aCall = (number, callDate, gdDate, status) => `
  insert into brands (id, name) values (90, 'Voltas') on conflict do nothing;
  insert into products (id, name) values (90, 'Split AC') on conflict do nothing;
  insert into calls (call_number, call_date, gd_date, customer_name, contact_number,
    brand_id, product_id, warranty_id, service_type_id, job_status_id, closed)
  select '${number}', '${callDate}', ${gdDate}, 'Asha', '9830012345', 90, 90, 1,
    (select id from service_types where name = 'Breakdown'), id, closes_call
  from job_statuses where name = '${status}';`;

test("statuses get their outcomes from their names, and a Cancelled renamed earlier is cancelled again", async () => {
  await upgradeFrom(`
    update job_statuses set name = 'Customer Refused', former_names = '{Cancelled}' where name = 'Cancelled';
    update job_statuses set name = 'Spare Awaited', former_names = '{Part Pending}' where name = 'Part Pending';
    update job_statuses set former_names = '{Cancel}' where name = 'Closed';
    insert into job_statuses (name, closes_call) values ('CANCELED by brand', true), ('Cancel requested', false), ('Replaced', true);
    ${aCall("V-1", "2026-03-01", "'2026-03-02'", "Customer Refused")}
    ${aCall("V-2", "2026-03-05", null, "Open")}
    delete from repeat_changes;
    insert into repeat_marks (call_id, is_repeat) select id, true from calls where call_number = 'V-2';`);
  const statuses = await select("select name, outcome, meaning from job_statuses order by id");
  expect(statuses.map(Object.values)).toEqual([
    ["Open", "open", "open"],
    ["Engineer Assigned", "open", "assigned"],
    ["Spare Awaited", "open", "partPending"],
    ["Closed", "finished", null],
    ["Customer Refused", "cancelled", null],
    ["CANCELED by brand", "cancelled", null],
    ["Cancel requested", "open", null],
    ["Replaced", "finished", null],
  ]);
  expect((await listCalls(await anActor("admin"), { filter: { repeat: true } })).total).toBe(0);
});

test("history and customers keep their source and import, and a merged engineer his heir", async () => {
  await upgradeFrom(`
    insert into engineers (id, name, phone, password_hash) values (1, 'Ravi', '9111111111', 'x'), (2, 'Imran', '9222222222', 'x');
    ${actingIn("import:7")} ${aCall("V-1", "2026-03-01", null, "Open")}
    ${actingIn(undefined)} update calls set engineer_id = 1;
    ${actingIn("import:8")} update calls set engineer_id = 2;
    ${actingIn("undo:9")} update calls set route = 'North';
    ${actingIn("merge")} update calls set route = 'South';
    delete from engineers where id = 1;
    update engineers set former_names = '{Ravi}';`);
  expect((await select("select source, import_id from call_history order by id")).map(Object.values)).toEqual(
    [
      ["import", 7],
      [null, null],
      ["import", 8],
      ["undo", 9],
      ["merge", null],
    ],
  );
  expect(await select("select import_id from customers")).toEqual([{ import_id: 7 }]);
  expect(await select("select to_json(former_ids) as ids from engineers")).toEqual([{ ids: [1] }]);
});

test("names that differ only in their spaces come through whole", async () => {
  await upgradeFrom(`
    insert into products (name) values ('Split AC'), ('Split  AC');
    insert into engineers (name, phone, password_hash) values ('Ravi Das', '9111111111', 'x'), ('Ravi  Das', '9222222222', 'x');`);
  const names = await select("select name from products union all select engineer_label(id) from engineers");
  expect(names.map(({ name }) => name).sort()).toEqual([
    "Ravi  Das (9222222222)",
    "Ravi Das (9111111111)",
    "Split  AC",
    "Split AC",
  ]);
});
