import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { forgetDefectives } from "@/lib/stock/defectives/change-defectives";
import { readHolding } from "@/lib/stock/ledger/balances";
import { ownerWithEnough } from "@/lib/stock/ledger/checks";
import type { Movement } from "@/lib/stock/ledger/movement";
import { postOpposite } from "@/lib/stock/ledger/post";
import { findMovement, STANDS, selectMovements } from "@/lib/stock/ledger/select-movements";
import type { PartLine } from "@/lib/stock/lines/line";
import { fillPartAmount } from "@/lib/stock/lines/part-amount";
import { releaseUncovered } from "@/lib/stock/lines/release";
import { lockLine } from "@/lib/stock/lines/select-lines";
import { AWAITED_AGAIN, changeLine } from "@/lib/stock/lines/write-line";

const conflict = (message: string): Refusal => new Refusal("conflict", message);

/** What a movement brought to a place must still be there. Only a count may leave an engineer short again. */
async function checkStillThere(db: Db, movement: Movement): Promise<void> {
  const { part, owner, storeChange, engineerChange, engineerId, engineerName } = movement;
  if (movement.kind === "adjust" && engineerId) return;
  const [quantity, place, who] =
    storeChange > 0 ? [storeChange, null, "the store"] : [engineerChange, engineerId, `${engineerName}`];
  if (quantity > 0)
    ownerWithEnough({ part, quantity, owners: [owner] }, await readHolding(db, part.id, place), who);
}

/** Puts the line where its movements that still stand leave it. */
async function stepLineBack(
  db: Db,
  actor: Actor,
  line: PartLine,
  { kind, owner, part, engineerId }: Movement,
): Promise<void> {
  const [last] = await selectMovements(
    db,
    actor,
    sql`line_id = ${line.id} and part_id = ${part.id} and ${STANDS} order by id desc limit 1`,
  );
  const deed = { deed: "reversed", detail: kind } as const;
  const isAsked = line.askedByName !== null;
  if (kind !== "issue" && last?.kind === "issue" && last.engineerId === engineerId) {
    await changeLine(
      db,
      actor,
      line,
      { state: "issued", quantity: last.quantity, engineerId, owner: last.owner },
      deed,
    );
  } else if (kind === "issue" && isAsked && line.call.live) {
    await changeLine(db, actor, line, { state: "received", owner }, deed);
  } else await changeLine(db, actor, line, isAsked ? AWAITED_AGAIN : { state: "cancelled" }, deed);
}

async function lineOf(db: Db, actor: Actor, { id, lineId, kind, part }: Movement): Promise<PartLine | null> {
  if (!lineId) return null;
  const line = await lockLine(db, lineId);
  const [later] = await selectMovements(db, actor, sql`line_id = ${lineId} and id > ${id} and ${STANDS}`);
  if (later) throw conflict(`This part has a later ${later.kind} on its call. Reverse that first.`);
  // A count or another call's fit may have taken the part from its line, which may since have been changed.
  return line.part?.id !== part.id || (kind === "issue" && line.state !== "issued") ? null : line;
}

export async function reverse(db: Db, actor: Actor, movement: Movement): Promise<Movement> {
  const { part, kind, callId, engineerId, reversed, reversesId } = movement;
  if (reversed) throw conflict("This movement has been reversed already");
  if (reversesId) throw conflict("A reversal cannot be reversed. Record the movement again instead.");
  const line = await lineOf(db, actor, movement);
  await checkStillThere(db, movement);
  if (kind === "fit")
    await forgetDefectives(
      db,
      movement,
      actor.role === "engineer" ? ["withEngineer"] : ["withEngineer", "inStore", "waived"],
    );
  const opposite = await postOpposite(db, actor, movement);
  if (line) await stepLineBack(db, actor, line, movement);
  if (kind === "fit" && callId) await fillPartAmount(db, actor, callId);
  // The line is whole again, so what was left over from the fit is no line of its own.
  const usedOn = kind === "fit" ? line?.call.id : undefined;
  for (const place of new Set([null, engineerId]))
    await releaseUncovered(db, actor, {
      partId: part.id,
      engineerId: place,
      why: "a movement was reversed",
      usedOn,
    });
  return opposite;
}

export const reverseMovement = command({
  ...STOREKEEPERS,
  keyedAs: "reverseMovement",
  input: byId,
  async run({ db, actor, input }): Promise<Movement> {
    await lockStock(db);
    return reverse(db, actor, await findMovement(db, actor, input.id));
  },
});
