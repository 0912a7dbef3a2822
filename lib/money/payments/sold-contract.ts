import { sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { correctedOwner } from "@/lib/directory/appliances/corrected-owner";
import { contractNumber } from "@/lib/directory/appliances/cover";
import { joinCustomer } from "@/lib/directory/customers/own-numbers";
import { WITH_MONEY } from "@/lib/money/billing/contract-standing";
import type { BilledJob, Buyer } from "@/lib/money/billing/document";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { accountOf } from "./owner";
import { lockAccounts } from "./read-accounts";

/** A contract as payments and bills see it. */
export type SoldContract = {
  id: number;
  number: string;
  planName: string | null;
  from: Day;
  to: Day;
  soldOn: Day;
  /** Who sold it, if that was from a phone. */
  engineerId: number | null;
  imported: boolean;
  cancelled: boolean;
  price: Money;
  paid: Money;
  /** Negative when the customer has paid more than they owe. */
  due: Money;
  customer: Buyer;
  job: BilledJob;
};

export const NUMBER = sql.raw(contractNumber("c.id"));

/** A GSTIN goes with its own name and address. */
export async function findSoldContract(db: Db, id: number): Promise<SoldContract> {
  const [contract] = await queryJson<SoldContract>(
    db,
    sql`select c.id, ${NUMBER} as number, plan_name as "planName", starts_on as "from", ends_on as "to", sold_on as "soldOn",
      engineer_id as "engineerId", imported, cancelled_on is not null as cancelled, price::text, paid::text, due::text,
      json_build_object('name', coalesce(fixed.name, c.name), 'address', coalesce(fixed.address, c.address, main.address),
        'gstin', case when lower(coalesce(fixed.name, c.name)) = lower(main.name) then main.gstin end,
        'state', null, 'phone', c.mobile) as customer,
      json_build_object('callNumber', null, 'contractNumber', ${NUMBER}, 'model', model, 'serial', serial, 'appliance',
        (select name from brands where id = brand_id) || ' ' || (select name from products where id = product_id)) as job
    from contracts c ${WITH_MONEY}
      ${sql.raw(joinCustomer("c.mobile"))}
      left join lateral ${correctedOwner("c.mobile", "c.starts_on")} fixed on fixed.gstin is not null
    where c.id = ${id}`,
  );
  if (!contract) throw new Refusal("notFound", "There is no such contract");
  return contract;
}

/** Take it after any call's lock. An engineer reaches only the contracts that he sold, as he does only his own calls. */
export async function lockContract(db: Db, actor: Actor, id: number): Promise<SoldContract> {
  await lockAccounts(db, [accountOf({ contractId: id })]);
  const contract = await findSoldContract(db, id);
  if (actor.role === "engineer" && contract.engineerId !== actor.id)
    throw new Refusal("notFound", "There is no such contract");
  return contract;
}
