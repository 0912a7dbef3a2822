import { coverages, leaves } from "@/db/schema/coverage";
import { today } from "@/lib/platform/settings/today";
import { createCall } from "@/lib/service/calls/create-call";
import { viewBoard } from "@/lib/service/visits/board";
import { listVisits } from "@/lib/service/visits/list-visits";
import { readCards } from "@/lib/service/visits/read-cards";
import { addDays } from "@/lib/values/day";
import { testDb } from "./database";
import { callValues } from "./records";

export const inDays = (days) => addDays(today(), days);

export const aCall = async (actor, values = {}) => createCall(actor, { values: await callValues(values) });

/** Each visit as `[engineerId, day, state]`. */
export const visitsOf = async (actor, call) =>
  (await listVisits(actor, { callId: call.id })).map(({ engineerId, day, state }) => [
    engineerId,
    day,
    state,
  ]);

export const trayOf = async (actor) =>
  (await viewBoard(actor, { days: 1 })).unplanned.map(({ callId }) => callId);

/** A move of the call as it is now. */
export async function moveOf(call, engineer, day, more = {}) {
  const [{ stamp }] = await readCards(await testDb(), [call.id]);
  return { callId: call.id, stamp, engineerId: engineer?.id ?? null, day, ...more };
}

export async function giveCoverage(engineer, values = {}) {
  const anything = {
    pincodes: [],
    routes: [],
    productIds: [],
    brandIds: [],
    weeklyOff: [],
    dailyCapacity: 9,
  };
  await (await testDb()).insert(coverages).values({ engineerId: engineer.id, ...anything, ...values });
}

export async function giveLeave(engineer, day) {
  await (await testDb())
    .insert(leaves)
    .values({ engineerId: engineer.id, firstDay: day, lastDay: day, byName: "Test" });
}
