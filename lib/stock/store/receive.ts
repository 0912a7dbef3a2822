import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { listInput, MOST_ITEMS, noteInput } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { describeQuantity } from "@/lib/stock/catalogue/part";
import { findPart } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { checkOwner, checkQuantity } from "@/lib/stock/ledger/checks";
import type { Movement } from "@/lib/stock/ledger/movement";
import { post } from "@/lib/stock/ledger/post";
import { STANDS, selectMovements } from "@/lib/stock/ledger/select-movements";
import { offerDelivery, type PartLine } from "@/lib/stock/lines/line";
import { IS_LIVE, lockLines } from "@/lib/stock/lines/select-lines";
import { awaits, setLineAside } from "@/lib/stock/lines/set-aside";
import { changeLine } from "@/lib/stock/lines/write-line";
import { formatDay } from "@/lib/values/day";
import { exact } from "@/lib/values/quantity";
import { itemInput } from "./item";

const deliveredInput = itemInput.extend({
  /** The calls' lines to set it aside for. Without this, they are the longest waiting. */
  lineIds: z.array(idInput, "Must be a list").max(MOST_ITEMS).optional(),
});

export type Delivery = { movements: Movement[]; setAside: PartLine[] };

/** What came beyond the open calls' orders answers those of calls that have closed, and stays on the shelf. */
async function endOutlivedOrders(db: Db, actor: Actor, partId: number, beyond: number): Promise<void> {
  let left = beyond;
  for (const line of await lockLines(
    db,
    sql`l.part_id = ${partId} and state = 'ordered' and not ${IS_LIVE}`,
  )) {
    if (line.quantity > left) continue;
    left = exact(left - line.quantity);
    await changeLine(
      db,
      actor,
      line,
      { state: "cancelled" },
      { deed: "cancelled", detail: "it came after the call ended" },
    );
  }
}

/** The goods are here whatever the screen showed, so a line that no longer waits, or no longer fits, is passed over. */
export async function receive(
  db: Db,
  actor: Actor,
  { partId, quantity, owner = "centre", lineIds }: z.output<typeof deliveredInput>,
  note: string | null,
): Promise<{ movement: Movement; setAside: PartLine[] }> {
  const part = await findPart(db, actor, partId);
  checkQuantity(part, quantity);
  checkOwner(part, owner);
  const waiting = await lockLines(db, awaits(partId));
  const chosen = lineIds
    ? waiting.filter(({ id }) => lineIds.includes(id))
    : offerDelivery(waiting, owner, quantity);
  const movement = await post(db, actor, { kind: "receive", partId, owner, quantity, note });
  const setAside: PartLine[] = [];
  for (const line of chosen) {
    if ((await findPart(db, actor, partId)).free[owner] >= line.quantity)
      setAside.push(await setLineAside(db, actor, line, owner));
  }
  const ordered = chosen.filter(
    ({ id, state }) => state === "ordered" && setAside.some((line) => line.id === id),
  );
  await endOutlivedOrders(
    db,
    actor,
    partId,
    ordered.reduce((left, line) => exact(left - line.quantity), quantity),
  );
  return { movement, setAside };
}

/** Two people may each enter one delivery, so its number is looked for among the part's latest movements. */
async function checkNotReceived(db: Db, actor: Actor, partId: number, note: string): Promise<void> {
  const latest = sql`select id from stock_movements where part_id = ${partId} order by id desc limit 500`;
  const [earlier] = await selectMovements(
    db,
    actor,
    sql`id in (${latest}) and kind = 'receive' and lower(note) = lower(${note}) and ${STANDS}`,
  );
  if (!earlier) return;
  const { part, quantity, day } = earlier;
  const what = describeQuantity(part.name, quantity, part.unit);
  throw Refusal.onField(
    "conflict",
    "note",
    `It brought ${what} on ${formatDay(day)}. If this is more, receive again.`,
  );
}

export const receiveDelivery = command({
  ...STOREKEEPERS,
  keyedAs: "receiveDelivery",
  input: z.object({
    items: listInput(deliveredInput),
    note: noteInput,
    /** The sender knows that this delivery's number has brought these parts before. */
    again: z.boolean("Must be true or false").default(false),
  }),
  async run({ db, actor, input: { items, note, again } }): Promise<Delivery> {
    await lockStock(db);
    if (note && !again) for (const { partId } of items) await checkNotReceived(db, actor, partId, note);
    const delivery: Delivery = { movements: [], setAside: [] };
    for (const item of items) {
      const { movement, setAside } = await receive(db, actor, item, note);
      delivery.movements.push(movement);
      delivery.setAside.push(...setAside);
    }
    return delivery;
  },
});
