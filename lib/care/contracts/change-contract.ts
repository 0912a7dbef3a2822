import { eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { contractServices, contracts } from "@/db/schema/contracts";
import { addCustomer } from "@/lib/directory/customers/arrivals";
import { readStatuses } from "@/lib/directory/masters/statuses";
import { ACCOUNTS, reasonInput } from "@/lib/money/billing/inputs";
import { refreshOpen } from "@/lib/money/billing/open-accounts";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { byId, dayInput, orEmpty, phoneInput, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { addDays, formatDay } from "@/lib/values/day";
import { MOBILE_MESSAGE } from "@/lib/values/phone";
import { SHORT_TEXT } from "@/lib/values/text";
import type { Contract } from "./contract";
import { raiseServices, visitOn } from "./raise-services";
import { findContract, holdContract } from "./select-contracts";
import { checkCoveredOnce } from "./sell-contract";

/** Beyond this it is a mistyped year, and the service would be forgotten. */
const MOST_DAYS_LATE = 90;

/** An open call moves with it, and a dropped one is raised again. One that is owed may go past the contract's end. */
export const moveService = command({
  roles: STAFF,
  keyedAs: "moveService",
  input: byId.extend({
    dueOn: dayInput.refine((day) => day >= today(), "Must not be in the past"),
    /** The due day that the user was shown. */
    shown: dayInput.optional(),
  }),
  async run({ db, actor, input: { id, dueOn, shown } }): Promise<Contract> {
    const isThis = eq(contractServices.id, id);
    const [stored] = await db.select().from(contractServices).where(isThis);
    if (!stored) throw new Refusal("notFound", "There is no such service");
    const contract = await holdContract(db, stored.contractId);
    const service = contract.services.find((each) => each.id === id);
    if (!service || service.state === "done") throw new Refusal("conflict", "This service has been done");
    if ((shown ?? service.dueOn) !== service.dueOn) {
      throw new Refusal("conflict", `Someone has just moved this service to ${formatDay(service.dueOn)}`);
    }
    if (dueOn < contract.from) {
      throw Refusal.onField("invalid", "dueOn", `The contract starts on ${formatDay(contract.from)}`);
    }
    const latest = addDays(contract.state === "ended" ? today() : contract.to, MOST_DAYS_LATE);
    if (dueOn > latest) {
      const message = `The contract runs to ${formatDay(contract.to)}. Choose a day up to ${formatDay(latest)}`;
      throw Refusal.onField("invalid", "dueOn", message);
    }
    const again = service.state === "dropped" && { raisedOn: null, callId: null };
    await db
      .update(contractServices)
      .set({ dueOn, ...again })
      .where(isThis);
    if (service.state === "open") {
      const where = sql`calls.id = ${service.call?.id} and not calls.closed`;
      await changeCalls(
        db,
        { actor, source: "contract" },
        { set: visitOn(sql`${dueOn}::text::date`), where },
      );
    }
    await raiseServices(db, actor, sql`c.id = ${contract.id}`);
    return findContract(db, contract.id);
  },
});

const corrected = (most: number) => orEmpty(textInput(most)).optional();

function openCallsOf({ services }: Contract): number[] {
  return services.flatMap(({ state, call }) => (state === "open" && call ? call.id : []));
}

const stillOpen = (ids: number[]): SQL => sql`calls.id = any (${idArray(ids)}) and not calls.closed`;

/** For slips in typing. What is left out stays as it is. The services' open calls take what changes. */
export const correctContract = command({
  roles: STAFF,
  input: byId.extend({
    mobile: phoneInput(MOBILE_MESSAGE).optional(),
    name: textInput(SHORT_TEXT).optional(),
    address: corrected(1000),
    model: corrected(SHORT_TEXT),
    serial: corrected(SHORT_TEXT),
  }),
  async run({ db, actor, input: { id, ...changes } }): Promise<Contract> {
    const was = await holdContract(db, id);
    await db
      .update(contracts)
      .set({ ...changes, name: changes.name ?? was.name })
      .where(eq(contracts.id, id));
    const now = await findContract(db, id);
    if (now.serial !== was.serial) await checkCoveredOnce(db, id, false);
    if (now.mobile !== was.mobile)
      await addCustomer(db, { mobile: now.mobile, name: now.name, address: now.address });
    const changed = (field: keyof typeof changes): string | null | undefined =>
      now[field] === was[field] ? undefined : now[field];
    const set = {
      contactNumber: changed("mobile"),
      // It came from the calls of the wrong mobile, so it may be a stranger's.
      whatsappNumber: changed("mobile") && null,
      customerName: changed("name"),
      address: changed("address"),
      modelNumber: changed("model"),
      indoorSerial: changed("serial"),
    };
    if (Object.values(set).some((value) => value !== undefined))
      await changeCalls(db, { actor, source: "contract" }, { set, where: stillOpen(openCallsOf(was)) });
    return now;
  },
});

async function cancelOpenCalls(db: Db, actor: Actor, contract: Contract): Promise<void> {
  const ids = openCallsOf(contract);
  if (ids.length === 0) return;
  const statuses = (await readStatuses(db)).filter(({ outcome }) => outcome === "cancelled");
  const status = statuses.find(({ active }) => active) ?? statuses[0];
  if (!status)
    throw new Refusal(
      "conflict",
      "No job status cancels a call. Add one, or close this contract's open calls first.",
    );
  const where = stillOpen(ids);
  await changeCalls(db, { actor, source: "contract" }, { set: { jobStatusId: status.id }, where });
}

/** Ends the cover and cancels its services' open calls. Its invoice and payments stay, to be credited or refunded. */
export const cancelContract = command({
  ...ACCOUNTS,
  keyedAs: "cancelContract",
  input: byId.extend({ reason: reasonInput }),
  async run({ db, actor, input: { id, reason } }): Promise<Contract> {
    await cancelOpenCalls(db, actor, await holdContract(db, id));
    await db
      .update(contracts)
      .set({ cancelledOn: today(), cancelledByName: actor.name, cancelReason: reason })
      .where(eq(contracts.id, id));
    await refreshOpen(db, { contracts: [id] });
    return findContract(db, id);
  },
});
