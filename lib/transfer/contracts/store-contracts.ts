import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { raiseServices } from "@/lib/care/contracts/raise-services";
import { settleCustomers } from "@/lib/directory/customers/arrivals";
import type { Actor } from "@/lib/platform/access/actor";
import { today } from "@/lib/platform/settings/today";
import { importKeyOf } from "./match-stored";
import type { Listed } from "./read-contract-row";

/** A few statements for any number of rows. The caller has `lockContracts`. */
export async function storeContracts(tx: Db, actor: Actor, rows: Listed[]): Promise<void> {
  if (rows.length === 0) return;
  const given = JSON.stringify(rows.map((row) => ({ ...row, services: undefined, key: importKeyOf(row) })));
  const added = await queryRows<{ id: number }>(
    tx,
    sql`insert into contracts (mobile, name, address, brand_id, product_id, model, serial, plan_id, plan_name, starts_on,
        ends_on, price, parts_covered, import_key, imported, sold_on, sold_by_name)
      select mobile, name, address, "brandId", "productId", model, serial, "planId", "planName", "from",
        "to", price, "partsCovered", key, true, least("from", ${today()}::text::date), ${actor.name}::text
      from json_to_recordset(${given}::text::json) as listed (line integer, mobile text, name text, address text,
        "brandId" integer, "productId" integer, model text, serial text, "planId" integer, "planName" text, "from" date,
        "to" date, price numeric, "partsCovered" boolean, key text)
      order by line returning id`,
  );
  const ids = added.map(({ id }) => id).sort((a, b) => a - b);
  const services = rows
    .toSorted((a, b) => a.line - b.line)
    .flatMap((row, place) => row.services.map((service) => ({ id: ids[place], ...service })));
  await tx.execute(sql`insert into contract_services (contract_id, due_on, done_earlier)
    select * from json_to_recordset(${JSON.stringify(services)}::text::json) as service (id integer, "dueOn" date, "doneEarlier" boolean)`);
  await tx.execute(sql`insert into customer_arrivals (mobile, name, address)
    select distinct on (mobile) mobile, name, address from contracts where id = any (${idArray(ids)})
    order by mobile, starts_on desc, id`);
  await settleCustomers(tx);
  // Nobody else adds a contract while the lock is held.
  await raiseServices(tx, actor, sql`c.id >= ${ids[0]}`);
}
