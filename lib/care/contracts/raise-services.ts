import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { contractNumber } from "@/lib/directory/appliances/cover";
import { joinCustomer } from "@/lib/directory/customers/own-numbers";
import { answersTo } from "@/lib/directory/masters/names";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { letOthersFinish } from "@/lib/platform/access/activity";
import type { Actor } from "@/lib/platform/access/actor";
import { procedure, transactAs } from "@/lib/platform/access/operation";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { addCalls } from "@/lib/service/calls/change/write-calls";
import { reserveCallNumber } from "@/lib/service/calls/next-call-number";
import { addDays } from "@/lib/values/day";
import { END_OF_DAY } from "@/lib/values/instant";
import { lockContracts } from "./select-contracts";
import { RAISED_DAYS_AHEAD } from "./term";

const SERVICES_A_TURN = 100;

/** Follows a rename or a merge, and brings back one that was deleted. */
async function masterNamed(tx: Db, kind: "warranty" | "serviceType", name: string): Promise<number> {
  const { table } = MASTER_TABLES[kind];
  const [found] = await tx.select({ id: table.id }).from(table).where(answersTo(name)).for("key share");
  if (found) return found.id;
  await tx.insert(table).values({ name }).onConflictDoNothing();
  return masterNamed(tx, kind, name);
}

/** A service that is raised late is for today. */
export function visitOn(dueOn: SQL): { visitDate: SQL; dueAt: SQL } {
  const visitDate = sql`greatest(${dueOn}, ${today()}::text::date)`;
  const dueAt = sql`(${visitDate} + ${END_OF_DAY}::text::time) at time zone ${settings().TIME_ZONE}::text`;
  return { visitDate, dueAt };
}

function dueServices(db: Db, where: SQL): Promise<{ id: number }[]> {
  return queryRows(
    db,
    sql`select s.id from contract_services s join contracts c on c.id = s.contract_id
      where s.raised_on is null and not s.done_earlier and s.due_on <= ${addDays(today(), RAISED_DAYS_AHEAD)}::text::date
        and c.cancelled_on is null and ${where}
      order by s.due_on, s.id limit ${SERVICES_A_TURN}`,
  );
}

async function raise(tx: Db, actor: Actor, ids: number[]): Promise<void> {
  const numbered = [];
  for (const id of ids) numbered.push({ id, number: await reserveCallNumber(tx) });
  const rows = sql`json_to_recordset(${JSON.stringify(numbered)}::text::json) as raised(id integer, number text)`;
  const ofContract = sql`from contract_services where contract_id = c.id`;
  // The route, pincode and WhatsApp number are known only from earlier calls, and the plan needs the first two.
  const from = sql`${rows} join contract_services s using (id) join contracts c on c.id = s.contract_id
    ${sql.raw(joinCustomer("c.mobile"))}
    cross join lateral (select coalesce(c.address, main.address) as address) site
    left join customers fixed on fixed.id = main.id and fixed.corrected_at is not null
      and fixed.address is not distinct from site.address
    left join lateral (
      select * from calls where contact_number = c.mobile and deleted_at is null
      order by address is not distinct from site.address desc, call_date desc, id desc limit 1
    ) known on true
    order by s.due_on, s.id`;
  const ofSite = (column: SQL): SQL =>
    sql`case when known.address is not distinct from site.address then ${column} end`;
  await addCalls(
    tx,
    { actor, source: "contract" },
    {
      from,
      values: {
        callNumber: sql`raised.number`,
        callDate: today(),
        ...visitOn(sql`s.due_on`),
        customerName: sql`c.name`,
        contactNumber: sql`coalesce(own.main_mobile, c.mobile)`,
        whatsappNumber: sql`known.whatsapp_number`,
        address: sql`site.address`,
        route: sql`coalesce(fixed.area, ${ofSite(sql`known.route`)})`,
        pincode: sql`coalesce(fixed.pincode, ${ofSite(sql`known.pincode`)})`,
        brandId: sql`c.brand_id`,
        productId: sql`c.product_id`,
        modelNumber: sql`c.model`,
        indoorSerial: sql`c.serial`,
        warrantyId: await masterNamed(tx, "warranty", "AMC"),
        serviceTypeId: await masterNamed(tx, "serviceType", "Service"),
        jobStatusId: sql`(select id from job_statuses where meaning = 'open')`,
        remarks: sql`format('Service %s of %s under contract %s', (select count(*) ${ofContract} and (due_on, id) <= (s.due_on, s.id)),
          (select count(*) ${ofContract}), ${sql.raw(contractNumber("c.id"))})`,
      },
    },
  );
  await tx.execute(sql`update contract_services s set raised_on = ${today()}::text::date, call_id = calls.id
    from ${rows} join calls on lower(call_number) = lower(raised.number) where s.id = raised.id`);
}

async function raiseSome(tx: Db, actor: Actor, where: SQL): Promise<number> {
  const ids = (await dueServices(tx, where)).map(({ id }) => id);
  if (ids.length > 0) await raise(tx, actor, ids);
  return ids.length;
}

/** Makes calls of the due services that `where` keeps, which knows their contract as `c`. The caller has `lockContracts`. */
export async function raiseServices(tx: Db, actor: Actor, where: SQL): Promise<void> {
  while ((await raiseSome(tx, actor, where)) === SERVICES_A_TURN);
}

/** Catches up however long it has not run. Returns how many calls it made. */
export const raiseDueServices = procedure({
  roles: ["system"],
  input: z.object({}),
  async run({ db, actor }): Promise<number> {
    let raised = 0;
    while ((await dueServices(db, sql`true`)).length > 0) {
      raised += await transactAs(db, actor, async (tx) => {
        await lockContracts(tx);
        return raiseSome(tx, actor, sql`true`);
      });
      await letOthersFinish();
    }
    return raised;
  },
});
