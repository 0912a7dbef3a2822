import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { customerAsks } from "@/db/schema/asks";
import { calls } from "@/db/schema/calls";
import { callRequests } from "@/db/schema/customers";
import { isOver } from "@/lib/care/booking/bookable-days";
import { readStatuses } from "@/lib/directory/masters/statuses";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { type Held, holdCall, holdRequest } from "@/lib/service/tracking-links/booked";
import { judgeMoves } from "@/lib/service/visits/judge-moves";
import { lockForDispatch, writeMoves } from "@/lib/service/visits/write-moves";
import { formatDay } from "@/lib/values/day";
import type { AskState, RuleInTheWay, Wish } from "./ask";
import { noteAsk } from "./select-asks";

type Row = typeof customerAsks.$inferSelect;

const conflict = (message: string, detail?: RuleInTheWay): Refusal =>
  new Refusal("conflict", message, { detail });

async function findAsk(db: Db, id: number): Promise<Row> {
  const [ask] = await db.select().from(customerAsks).where(eq(customerAsks.id, id));
  if (!ask) throw new Refusal("notFound", "This request is gone, along with its call or booking.");
  return ask;
}

/** Whoever changes an ask holds its call or request, so it is read again once that is locked. */
async function holdAsk(db: Db, id: number): Promise<{ ask: Row; held: Held }> {
  const { callId, requestId } = await findAsk(db, id);
  // A dispatcher's locks come before any call's.
  await lockForDispatch(db, []);
  const held = callId ? await holdCall(db, callId) : await holdRequest(db, requestId ?? 0);
  return { ask: await findAsk(db, id), held };
}

function checkWaiting({ state, decidedByName }: Row, { callId, standing }: Held): void {
  if (state === "replaced") throw conflict("The customer has changed this request. Look at the new one.");
  if (state === "withdrawn") throw conflict("The customer has withdrawn this request.");
  if (state === "accepted" || state === "declined")
    throw conflict(`${decidedByName ?? "A colleague"} has already ${state} this request.`);
  if (standing === "gone")
    throw conflict(callId ? "The call is in the bin." : "The booking is no longer pending.");
  if (state === "lapsed" || standing !== "open") throw conflict("The call was closed meanwhile.");
}

async function moveVisit(db: Db, actor: Actor, callId: number, wish: Wish, anyway: boolean): Promise<void> {
  const cards = await lockForDispatch(db, [callId]);
  const engineerId = cards.get(callId)?.engineerId ?? null;
  const move = { callId, engineerId, day: wish.day, slot: wish.slot ?? undefined, replace: true, anyway };
  const { accepted, left } = await judgeMoves(db, [move], cards);
  if (left[0]) throw conflict(`${left[0].reason}.`, { reason: "ruleInTheWay" });
  if (accepted.length > 0) await writeMoves(db, { actor }, [move]);
}

async function cancelCall(db: Db, actor: Actor, callId: number, anyway: boolean): Promise<void> {
  const status = (await readStatuses(db)).find(({ active, outcome }) => active && outcome === "cancelled");
  if (!status) throw conflict("No active job status cancels a call. An admin can add one.");
  const card = (await lockForDispatch(db, [callId])).get(callId);
  if (!anyway && card?.day === today() && (card.state === "onTheWay" || card.state === "reached"))
    throw conflict("The engineer has already set out.", { reason: "ruleInTheWay" });
  await changeCalls(db, { actor }, { set: { jobStatusId: status.id }, where: eq(calls.id, callId) });
}

async function grant(db: Db, actor: Actor, wish: Wish, held: Held, anyway: boolean): Promise<void> {
  const { day, slot } = wish;
  if (day && isOver(day, slot)) {
    const when = day < today() ? formatDay(day) : "The time asked for";
    throw conflict(`${when} has passed. Call the customer to agree another day.`);
  }
  if (held.callId === null) {
    await db
      .update(callRequests)
      .set(day ? { preferredDate: day, preferredSlot: slot } : { status: "Rejected" })
      .where(eq(callRequests.id, held.requestId));
  } else if (day) await moveVisit(db, actor, held.callId, wish, anyway);
  else await cancelCall(db, actor, held.callId, anyway);
}

/** It needs no key: the same decision again changes nothing. `anyway` overrules a dispatch rule, as on the board. */
export const decideAsk = command({
  roles: STAFF,
  input: byId.extend({
    state: z.enum(["accepted", "declined"], "Must be accepted or declined"),
    anyway: z.boolean("Must be true or false").default(false),
  }),
  async run({ db, actor, input: { id, state, anyway } }): Promise<{ state: AskState }> {
    const { ask, held } = await holdAsk(db, id);
    if (ask.state === state) return { state };
    checkWaiting(ask, held);
    await db.update(customerAsks).set({ state, decidedByName: actor.name }).where(eq(customerAsks.id, id));
    await noteAsk(db, { actor }, held.callId, state, ask);
    if (state === "accepted") await grant(db, actor, ask, held, anyway);
    return { state };
  },
});
