import { type SQL, sql } from "drizzle-orm";
import { dropLine } from "@/lib/stock/lines/ask";
import { endWait } from "@/lib/stock/lines/call-status";
import { IS_PENDING, selectLines } from "@/lib/stock/lines/select-lines";
import type { AskPartDeed, DropPartDeed, LateReason } from "./job-event";
import { type Arrival, type Received, statusOf, takenAway } from "./locked-job";
import { ASKED_SINCE_STEP, isAskedBy, joinOfficeLine, raiseRequest } from "./part-requests";
import { overtakenBy } from "./receive-step";
import { withdraw } from "./withdraw";

/** A request makes its call Part Pending, so it waits where that step would, unless the call is so already. */
function heldBy(arrival: Arrival): LateReason | undefined {
  const isPending = statusOf(arrival)?.meaning === "partPending";
  return isPending ? takenAway(arrival) : overtakenBy(arrival, "needsPart");
}

export async function receiveRequest(arrival: Arrival, asked: AskPartDeed): Promise<Received> {
  const { db, engineer, call, event, day } = arrival;
  const request = { callId: call.id, key: event.key, day, seen: event.time.seen, deed: asked };
  const quantity = call.closed || call.inBin ? asked.quantity : await joinOfficeLine(db, request);
  if (quantity === 0) {
    // His step has just made the call Part Pending, though the office may have the part ready.
    if (!takenAway(arrival)) await endWait(db, engineer, call.id);
    return {};
  }
  const deed = { ...asked, quantity };
  const reason = heldBy(arrival);
  if (!reason) await raiseRequest(db, engineer, { ...request, deed });
  return { reason, held: deed };
}

/** Only those that the store has done nothing about. */
async function dropHisRequests({ db, engineer, call }: Arrival, which: SQL): Promise<void> {
  const his = sql`l.call_id = ${call.id} and state = 'requested' and ${isAskedBy(engineer.id)}`;
  for (const line of await selectLines(db, sql`${his} and ${which}`)) await dropLine(db, engineer, line);
}

/** The office is told of those that the store has acted on, since it may have an order to call off. */
export async function dropRequestsOfStep(arrival: Arrival): Promise<Received> {
  const { db, engineer, call } = arrival;
  await dropHisRequests(arrival, ASKED_SINCE_STEP);
  const standing = await selectLines(
    db,
    sql`l.call_id = ${call.id} and ${IS_PENDING} and ${isAskedBy(engineer.id)} and ${ASKED_SINCE_STEP}`,
  );
  const [first] = standing;
  if (!first) return {};
  const name = standing.map(({ part, words }) => part?.name ?? words).join(", ");
  return { reason: "edited", held: { kind: "dropPart", line: first.id, name, quantity: first.quantity } };
}

export async function receiveDrop(arrival: Arrival, { line }: DropPartDeed): Promise<Received> {
  const { db, call } = arrival;
  const which = typeof line === "number" ? sql`l.id = ${line}` : sql`l.event_key = ${line}`;
  await withdraw(arrival, sql`key = ${String(line)}`);
  // Whoever has the job now may be counting on the part.
  const away = takenAway(arrival);
  if (away !== "reassigned") await dropHisRequests(arrival, which);
  const standing = await selectLines(db, sql`l.call_id = ${call.id} and ${which} and ${IS_PENDING}`);
  return standing.length > 0 ? { reason: away ?? "edited" } : {};
}
