import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { contractServices, contracts } from "@/db/schema/contracts";
import { readStatuses } from "@/lib/directory/masters/statuses";
import { ACCOUNTS, reasonInput } from "@/lib/money/billing/inputs";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { byId, dayInput, orEmpty, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { formatDay } from "@/lib/values/day";
import { SHORT_TEXT } from "@/lib/values/text";
import type { Contract } from "./contract";
import { raiseServices, visitOn } from "./raise-services";
import { findContract, holdContract } from "./select-contracts";
import { checkCoveredOnce } from "./sell-contract";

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

/** For slips in typing. What is left out stays as it is, and calls already raised keep their text. */
export const correctContract = command({
  roles: STAFF,
  input: byId.extend({
    name: textInput(SHORT_TEXT).optional(),
    address: corrected(1000),
    model: corrected(SHORT_TEXT),
    serial: corrected(SHORT_TEXT),
  }),
  async run({ db, input: { id, ...changes } }): Promise<Contract> {
    const { name } = await holdContract(db, id);
    await db
      .update(contracts)
      .set({ ...changes, name: changes.name ?? name })
      .where(eq(contracts.id, id));
    if (changes.serial) await checkCoveredOnce(db, id, false);
    return findContract(db, id);
  },
});

async function cancelOpenCalls(db: Db, actor: Actor, { services }: Contract): Promise<void> {
  const ids = services.flatMap(({ state, call }) => (state === "open" && call ? call.id : []));
  const statuses = (await readStatuses(db)).filter(({ outcome }) => outcome === "cancelled");
  const status = statuses.find(({ active }) => active) ?? statuses[0];
  if (ids.length === 0) return;
  if (!status)
    throw new Refusal(
      "conflict",
      "No job status cancels a call. Add one, or close this contract's open calls first.",
    );
  const where = sql`calls.id = any (${idArray(ids)}) and not calls.closed`;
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
    return findContract(db, id);
  },
});
