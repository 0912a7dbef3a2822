import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { MOST_ITEMS } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { OWNERS } from "@/lib/stock/catalogue/part";
import { findPart } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { handIn } from "@/lib/stock/defectives/change-defectives";
import type { Defective } from "@/lib/stock/defectives/defective";
import { readHolding } from "@/lib/stock/ledger/balances";
import { checkQuantity, findHolder, type Holder, ownerWithEnough } from "@/lib/stock/ledger/checks";
import type { Movement } from "@/lib/stock/ledger/movement";
import { post } from "@/lib/stock/ledger/post";
import { describeLine, type PartLine } from "@/lib/stock/lines/line";
import { uncoveredLines } from "@/lib/stock/lines/release";
import { lockLines, lockLinesById } from "@/lib/stock/lines/select-lines";
import { changeLine, checkState } from "@/lib/stock/lines/write-line";
import { type Item, itemInput } from "./item";

const returnedBy = ({ name }: Holder) => ({ deed: "returned", detail: name }) as const;

/** A call that has gone to another engineer still needs its part, so that is set aside again. */
async function takeLineBack(db: Db, actor: Actor, engineer: Holder, line: PartLine): Promise<Movement> {
  checkState(line, ["issued"]);
  const { id: lineId, call, part, owner, quantity } = line;
  if (line.engineerId !== engineer.id || !part || !owner)
    throw new Refusal("conflict", `${describeLine(line)} was issued to ${line.engineer}`);
  const from = { partId: part.id, owner, quantity, engineerId: engineer.id };
  const movement = await post(db, actor, { kind: "return", callId: call.id, lineId, ...from });
  const isNeeded = call.live && call.engineerId !== engineer.id;
  await changeLine(db, actor, line, { state: isNeeded ? "received" : "returned" }, returnedBy(engineer));
  return movement;
}

export async function takeBack(
  db: Db,
  actor: Actor,
  engineer: Holder,
  { partId, quantity, owner: chosen }: Item,
  callId: number | null,
): Promise<Movement> {
  const part = await findPart(db, actor, partId);
  checkQuantity(part, quantity);
  const [line] = await lockLines(
    db,
    sql`l.call_id = ${callId}::integer and l.part_id = ${partId} and quantity = ${quantity}
      and state = 'issued' and l.engineer_id = ${engineer.id} and owner = coalesce(${chosen ?? null}::text, owner)`,
  );
  if (line) return takeLineBack(db, actor, engineer, line);

  const held = await readHolding(db, partId, engineer.id);
  const owner = ownerWithEnough({ part, quantity, owners: chosen ? [chosen] : OWNERS }, held, engineer.name);
  const movement = await post(db, actor, {
    kind: "return",
    partId,
    owner,
    quantity,
    engineerId: engineer.id,
  });
  for (const each of await uncoveredLines(db, partId, engineer.id))
    await changeLine(db, actor, each, { state: "returned" }, returnedBy(engineer));
  return movement;
}

const someOf = <Each extends z.ZodType>(each: Each) =>
  z.array(each, "Must be a list").max(MOST_ITEMS).default([]);

/** All that an engineer brings in at one visit: calls' unused parts, stock from his bag, and defectives. All or none. */
export const takeFromEngineer = command({
  ...STOREKEEPERS,
  keyedAs: "takeFromEngineer",
  input: z.object({
    engineerId: idInput,
    lineIds: someOf(idInput),
    items: someOf(itemInput),
    defectiveIds: someOf(idInput),
  }),
  async run({ db, actor, input }): Promise<{ movements: Movement[]; defectives: Defective[] }> {
    await lockStock(db);
    const engineer = await findHolder(db, input.engineerId);
    const movements: Movement[] = [];
    for (const line of await lockLinesById(db, input.lineIds))
      movements.push(await takeLineBack(db, actor, engineer, line));
    for (const item of input.items) movements.push(await takeBack(db, actor, engineer, item, null));
    return { movements, defectives: await handIn(db, actor, input.defectiveIds) };
  },
});
