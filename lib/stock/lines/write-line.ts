import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { partLines } from "@/db/schema/stock";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { addHistory } from "@/lib/service/calls/add-history";
import { exact } from "@/lib/values/quantity";
import { endWait, startWait } from "./call-status";
import {
  callLabel,
  describeLine,
  isAwaited,
  LINE_LABELS,
  type LineCall,
  type LineState,
  type PartLine,
} from "./line";
import type { PartDeed } from "./part-deed";
import { lockLine } from "./select-lines";

type Stored = typeof partLines.$inferInsert;
type Deed = Omit<PartDeed, "what">;

export async function notePartDeeds(
  db: Db,
  actor: Actor,
  deeds: ({ callId: number } & PartDeed)[],
): Promise<void> {
  const entries = deeds.map(({ callId, ...part }) => ({ callId, changes: { part } }));
  await addHistory(db, { actor, source: "parts" }, entries);
}

/** Records the deed, and lets the call's status follow. A line that was added has no state before. */
async function follow(
  db: Db,
  actor: Actor,
  id: number,
  before: LineState | null,
  deed: Deed,
): Promise<PartLine> {
  const line = await lockLine(db, id);
  await notePartDeeds(db, actor, [{ callId: line.call.id, what: describeLine(line), ...deed }]);
  // A part issued unasked is what a Part Pending call was waiting for.
  const [waited, waits] = [before ? isAwaited(before) : line.state === "issued", isAwaited(line.state)];
  if (!line.call.live || waited === waits) return line;
  await (waits ? startWait : endWait)(db, actor, line.call.id);
  return lockLine(db, id);
}

export async function addLine(
  db: Db,
  actor: Actor,
  values: Omit<Stored, "day"> & Partial<Stored>,
  deed: Deed,
): Promise<PartLine> {
  const [added] = await db
    .insert(partLines)
    .values({ ...values, day: values.day ?? today() })
    .returning({ id: partLines.id });
  return follow(db, actor, added?.id ?? 0, null, deed);
}

export async function changeLine(
  db: Db,
  actor: Actor,
  line: PartLine,
  changes: Partial<Stored>,
  deed: Deed,
): Promise<PartLine> {
  await db.update(partLines).set(changes).where(eq(partLines.id, line.id));
  return follow(db, actor, line.id, line.state, deed);
}

/** What is left of an issued line after a smaller fit is still the call's, to fit or to bring back. */
export async function keepRest(db: Db, line: PartLine, used: number): Promise<void> {
  const { call, part, state, owner, engineerId, day } = line;
  const quantity = exact(line.quantity - used);
  if (state !== "issued" || quantity <= 0) return;
  // A newer line would pass for one that the office added while his phone was silent.
  const createdAt = sql`(select created_at from part_lines where id = ${line.id})`;
  await db
    .insert(partLines)
    .values({ callId: call.id, partId: part?.id, quantity, state, owner, engineerId, day, createdAt });
}

/** What a line forgets when it has to wait again. */
export const AWAITED_AGAIN = {
  state: "requested",
  owner: null,
  engineerId: null,
  orderNumber: null,
  expectedDay: null,
} as const;

export function checkLive(call: LineCall): void {
  if (call.live) return;
  throw new Refusal(
    "conflict",
    `${callLabel(call)} is ${call.inBin ? "in the bin" : call.status}, so it needs no part`,
  );
}

/** Refuses what a stale screen asks of a line that has moved on. */
export function checkState(line: PartLine, states: LineState[]): void {
  if (states.includes(line.state)) return;
  const now = LINE_LABELS[line.state].toLowerCase();
  throw new Refusal("conflict", `${describeLine(line)} for ${callLabel(line.call)} is now marked ${now}`);
}
