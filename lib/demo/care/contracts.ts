import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { contractPlans, contractServices, contracts } from "@/db/schema/contracts";
import type { Contract, Plan } from "@/lib/care/contracts/contract";
import { RAISED_DAYS_AHEAD, spreadServices } from "@/lib/care/contracts/term";
import { addDays, type Day, endOfTerm } from "@/lib/values/day";
import { ADMIN_NAME } from "../vocabulary";

const PLANS = [
  { name: "Basic care", months: 12, price: "1499", visits: 2, partsCovered: false },
  { name: "Complete care", months: 12, price: "3999", visits: 3, partsCovered: true },
];

const CONTRACTS = 48;
/** The latest were sold here. The rest came from the centre's old register. */
const SOLD_HERE = 4;
const DAYS_APART = 8;

type Source = Pick<Contract, "mobile" | "name" | "address" | "brandId" | "productId" | "model" | "serial"> & {
  callId: number;
  /** Of a service that is still open. */
  openOn: Day | null;
};

function readSources(db: Db): Promise<Source[]> {
  return queryJson(
    db,
    sql`select id as "callId", contact_number as mobile, customer_name as name, address, brand_id as "brandId",
        product_id as "productId", model_number as model, indoor_serial as serial,
        case when not closed and service_type_id = (select id from service_types where name = 'Service')
          then coalesce(visit_date, call_date) end as "openOn"
      from (
        select distinct on (contact_number) * from (
          select * from calls where warranty_id = (select id from warranties where name = 'AMC') and deleted_at is null
          order by closed, id desc limit ${CONTRACTS}
        ) latest
      ) sources order by id`,
  );
}

/** Gives contracts to some of the appliances whose calls say AMC. An open service among those is its contract's first. */
export async function addDemoContracts(db: Db, today: Day): Promise<void> {
  const plans = await db.insert(contractPlans).values(PLANS).returning();
  const sources = await readSources(db);
  for (const [index, { callId, openOn, ...appliance }] of sources.entries()) {
    const {
      id: planId,
      name: planName,
      months,
      price,
      visits,
      partsCovered,
    } = plans[index % plans.length] as Plan;
    const turn = sources.length - 1 - index;
    const imported = turn >= SOLD_HERE || openOn !== null;
    const startsOn = openOn
      ? addDays(openOn, -Math.floor(365 / visits / 2))
      : addDays(today, -turn * (imported ? DAYS_APART : 1));
    const terms = { planId, planName, price, partsCovered, startsOn, endsOn: endOfTerm(startsOn, months) };
    const [added] = await db
      .insert(contracts)
      .values({ ...appliance, ...terms, imported, soldOn: startsOn, soldByName: ADMIN_NAME })
      .returning();
    const services = spreadServices(startsOn, terms.endsOn, visits).map((dueOn, place) => ({
      contractId: added?.id ?? 0,
      dueOn,
      ...(openOn && place === 0
        ? { callId, raisedOn: openOn }
        : { doneEarlier: dueOn <= addDays(today, RAISED_DAYS_AHEAD) }),
    }));
    await db.insert(contractServices).values(services);
  }
}
