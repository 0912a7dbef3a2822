import { eq, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { contractPlans, contractServices, contracts } from "@/db/schema/contracts";
import { contractNumber, STANDING_CONTRACTS } from "@/lib/directory/appliances/cover";
import { ownSerial, realSerial } from "@/lib/directory/appliances/keys";
import { sameAppliance } from "@/lib/directory/appliances/same-appliance";
import { addCustomer } from "@/lib/directory/customers/arrivals";
import { refreshOpen } from "@/lib/money/billing/open-accounts";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { amountInput, byId, dayInput, idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { checkNewValues } from "@/lib/service/calls/save-checks";
import { type Day, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import type { AlreadyCovered, Contract, ContractLink } from "./contract";
import { type Sale, saleInput } from "./inputs";
import { following } from "./list-contracts";
import { readPlans } from "./plans";
import { raiseServices } from "./raise-services";
import { findContract, holdContract, lockContracts } from "./select-contracts";
import { spreadServices, termsOfRenewal } from "./term";

/** The columns that a sale does not give, such as where it was made. */
type Origin = Partial<typeof contracts.$inferInsert>;

/** A contract has one serial, so only a call can show that two are the indoor and outdoor units of one appliance. */
const OTHER_UNIT = `select ${ownSerial("pair.outdoor_serial")} from calls pair
    where lower(pair.indoor_serial) = ${ownSerial("own.serial")} and (pair.brand_id = own.brand_id and pair.deleted_at is null) is true
  union select ${ownSerial("pair.indoor_serial")} from calls pair
    where lower(pair.outdoor_serial) = ${ownSerial("own.serial")} and (pair.brand_id = own.brand_id and pair.deleted_at is null) is true`;

/** Without a serial on both, it may be the customer's second appliance of a kind, which only the seller can tell. */
export async function checkCoveredOnce(db: Db, id: number, asks: boolean): Promise<void> {
  const certain = sql.raw(`num_nonnulls(${realSerial("own.serial")}, ${realSerial("other.serial")}) = 2`);
  const otherUnits = sql`array(select unit.* from contracts own, lateral (${sql.raw(OTHER_UNIT)}) unit where own.id = ${id})`;
  const [other] = await queryJson<ContractLink & { to: Day; certain: boolean }>(
    db,
    sql`select other.id, ${sql.raw(contractNumber("other.id"))} as number, other.ends_on as "to", ${certain} as certain
      from ${sql.raw(`${STANDING_CONTRACTS} own, ${STANDING_CONTRACTS} other`)}
      where own.id = ${id} and other.id <> own.id
        and (${sql.raw(sameAppliance("own", "other"))}
          or (lower(other.serial) = any(${otherUnits}) and (other.brand_id = own.brand_id) is true))
        and (other.starts_on <= own.ends_on and own.starts_on <= other.ends_on) is true
      order by certain desc, other.ends_on desc limit 1`,
  );
  if (!other || !(other.certain || asks)) return;
  const { to, ...link } = other;
  const detail: AlreadyCovered = { reason: "alreadyCovered", ...link };
  const what = other.certain ? "this appliance" : "an appliance like this for this customer";
  throw Refusal.onField(
    "conflict",
    "serial",
    `${other.number} already covers ${what}, until ${formatDay(to)}`,
    detail,
  );
}

/** The caller has `lockContracts`. */
export async function addContract(tx: Db, actor: Actor, sale: Sale, origin: Origin = {}): Promise<Contract> {
  const { from, to, visits, dueDays, askIfCovered, ...facts } = sale;
  const [plan] = await tx
    .select()
    .from(contractPlans)
    .where(eq(contractPlans.id, sale.planId ?? 0));
  if (sale.planId && !plan)
    throw Refusal.onField("invalid", "planId", "This plan does not exist. Choose another.");
  const sold = { startsOn: from, endsOn: to, planName: plan?.name, soldOn: today(), soldByName: actor.name };
  const [added] = await tx
    .insert(contracts)
    .values({ ...facts, ...sold, ...origin })
    .returning({ id: contracts.id });
  const contractId = added?.id ?? 0;
  await checkCoveredOnce(tx, contractId, askIfCovered);
  await refreshOpen(tx, { contracts: [contractId] });
  const days = dueDays?.toSorted() ?? spreadServices(from, to, visits ?? 0);
  if (days.length > 0) await tx.insert(contractServices).values(days.map((dueOn) => ({ contractId, dueOn })));
  await addCustomer(tx, { mobile: sale.mobile, name: sale.name, address: sale.address });
  await raiseServices(tx, actor, sql`c.id = ${contractId}`);
  return findContract(tx, contractId);
}

export const sellContract = command({
  roles: STAFF,
  keyedAs: "sellContract",
  input: saleInput.safeExtend({
    /** The call that led to the sale. */
    callId: idInput.nullish(),
  }),
  async run({ db, actor, input: { callId, ...input } }): Promise<Contract> {
    await lockContracts(db);
    const [call] = await db
      .select({ id: calls.id })
      .from(calls)
      .where(eq(calls.id, callId ?? 0))
      .for("key share");
    await checkNewValues(db, { brandId: input.brandId, productId: input.productId });
    return addContract(db, actor, input, { soldOnCallId: call?.id });
  },
});

export const renewContract = command({
  roles: STAFF,
  keyedAs: "renewContract",
  input: byId.extend({
    /** By default the plan's price of today, or else the old one. */
    price: amountInput.optional(),
    /** The last day that the user was shown. */
    shownTo: dayInput.optional(),
  }),
  async run({ db, actor, input: { id, price, shownTo } }): Promise<Contract> {
    const old = await holdContract(db, id);
    if (old.renewal)
      throw new Refusal("conflict", `${old.number} has already been renewed as ${old.renewal.number}`);
    const plan = (await readPlans(db)).find((each) => each.id === old.planId);
    const terms = termsOfRenewal(old, plan, today());
    if ((shownTo ?? terms.to) !== terms.to) {
      const now = `to ${formatDay(terms.to)}, for ${formatRupees(terms.price)}`;
      throw new Refusal("conflict", `The renewal would now run ${now}. Check it and try again.`);
    }
    const [next] = await queryJson<{ number: string }>(
      db,
      sql`select ${sql.raw(contractNumber("later.id"))} as number ${following(id)}
        and (later.ends_on >= ${terms.from}::text::date and later.starts_on <= ${terms.to}::text::date) is true limit 1`,
    );
    if (next) {
      const message = `${next.number} already follows ${old.number}. If that is for another appliance, sell a new contract.`;
      throw new Refusal("conflict", message);
    }
    const { mobile, name, address, brandId, productId, model, serial } = old;
    const appliance = { mobile, name, address, brandId, productId, model, serial };
    const sale = { ...appliance, ...terms, price: price ?? terms.price, askIfCovered: false };
    return addContract(db, actor, sale, { renewsId: id });
  },
});
