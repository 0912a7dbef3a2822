import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { MOST_ITEMS } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { OWNERS, type Owner } from "@/lib/stock/catalogue/part";
import { findPart } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { readHolding } from "@/lib/stock/ledger/balances";
import { checkQuantity, findHolder, type Holder } from "@/lib/stock/ledger/checks";
import type { Movement } from "@/lib/stock/ledger/movement";
import { post } from "@/lib/stock/ledger/post";
import { callLabel, isAwaited, type LineCall, ownersFor, type PartLine } from "@/lib/stock/lines/line";
import { IS_LIVE, lockLineCall, lockLines, lockLinesById } from "@/lib/stock/lines/select-lines";
import { ownerWithFree, partOf } from "@/lib/stock/lines/set-aside";
import { addLine, changeLine, checkLive, checkState } from "@/lib/stock/lines/write-line";
import { type Item, itemInput } from "./item";

function checkHis(call: LineCall, engineer: Holder): void {
  checkLive(call);
  if (call.engineerId === engineer.id) return;
  const whose = call.engineer ? `is with ${call.engineer} now` : "has no engineer";
  throw new Refusal("conflict", `${callLabel(call)} ${whose}. Its parts go only to its engineer.`);
}

async function issueLine(
  db: Db,
  actor: Actor,
  engineer: Holder,
  line: PartLine,
  chosen?: Owner,
): Promise<Movement> {
  checkState(line, ["requested", "ordered", "received"]);
  checkHis(line.call, engineer);
  const { id: lineId, call, quantity } = line;
  const part = await partOf(db, actor, line);
  const owner = line.owner ?? ownerWithFree(part, quantity, chosen ? [chosen] : ownersFor(call, part));
  // It would vanish into what he owes, and the ledger could not show that he has it.
  if ((await readHolding(db, part.id, engineer.id))[owner] < 0) {
    throw new Refusal(
      "conflict",
      `${engineer.name} has fitted more ${part.name} than he was issued. Issue that, or count his bag, first.`,
    );
  }
  const issued = { owner, engineerId: engineer.id };
  await changeLine(
    db,
    actor,
    line,
    { state: "issued", ...issued },
    { deed: "issued", detail: engineer.name },
  );
  return post(db, actor, { kind: "issue", partId: part.id, quantity, callId: call.id, lineId, ...issued });
}

/** `skipping` has the lines that are being issued by their ids. */
type Purpose = { callId?: number | null; skipping?: number[] };

/** A line for just this much: any that the call named still lacks, or else one set aside for a call of his. */
async function lineMeant(
  db: Db,
  engineer: Holder,
  item: Item,
  { callId, skipping = [] }: Purpose,
): Promise<PartLine | undefined> {
  const isMeant = callId
    ? sql`l.call_id = ${callId} and state in ('requested', 'ordered', 'received')`
    : sql`calls.engineer_id = ${engineer.id} and ${IS_LIVE} and state = 'received'`;
  const lines = await lockLines(
    db,
    sql`l.part_id = ${item.partId} and quantity = ${item.quantity} and ${isMeant}`,
  );
  const fitting = lines.filter(
    ({ id, owner }) => !skipping.includes(id) && (!owner || owner === (item.owner ?? owner)),
  );
  return fitting.find(({ state }) => state === "received") ?? fitting[0];
}

/** It first makes good what he has fitted without stock. Else it fills a line, or without a call goes in his bag. */
export async function issue(
  db: Db,
  actor: Actor,
  engineer: Holder,
  item: Item,
  purpose: Purpose,
): Promise<Movement> {
  const { partId, quantity } = item;
  const part = await findPart(db, actor, partId);
  checkQuantity(part, quantity);
  const held = await readHolding(db, partId, engineer.id);
  const owed = OWNERS.find((owner) => held[owner] < 0 && owner === (item.owner ?? owner));
  const meant = !owed && (await lineMeant(db, engineer, item, purpose));
  if (meant) return issueLine(db, actor, engineer, meant, item.owner);

  const call = purpose.callId && !owed ? await lockLineCall(db, purpose.callId) : null;
  if (call) checkHis(call, engineer);
  const usual = owed ? [owed] : call ? ownersFor(call, part) : OWNERS;
  const owner = ownerWithFree(part, quantity, item.owner ? [item.owner] : usual);
  const issued = { partId, quantity, owner, engineerId: engineer.id };
  const deed = { deed: "issued", detail: engineer.name } as const;
  const line = call && (await addLine(db, actor, { callId: call.id, state: "issued", ...issued }, deed));
  return post(db, actor, { kind: "issue", callId: call?.id, lineId: line?.id, ...issued });
}

export async function findTaker(db: Db, engineerId: number): Promise<Holder> {
  const engineer = await findHolder(db, engineerId);
  if (engineer.active) return engineer;
  throw Refusal.onField(
    "conflict",
    "engineerId",
    `${engineer.name} is disabled, so nothing can be issued to him`,
  );
}

/** Hands an engineer the parts of his calls' lines, and any stock for his bag. All or none. */
export const issueParts = command({
  ...STOREKEEPERS,
  keyedAs: "issueParts",
  input: z.object({
    engineerId: idInput,
    lineIds: z.array(idInput, "Must be a list").max(MOST_ITEMS).default([]),
    items: z.array(itemInput, "Must be a list").max(MOST_ITEMS).default([]),
  }),
  async run({ db, actor, input: { engineerId, lineIds, items } }): Promise<Movement[]> {
    await lockStock(db);
    const engineer = await findTaker(db, engineerId);
    const issued: Movement[] = [];
    // What is set aside goes first, so that he is not told to collect what he is being handed.
    const lines = (await lockLinesById(db, lineIds)).sort(
      (a, b) => Number(isAwaited(a.state)) - Number(isAwaited(b.state)),
    );
    for (const item of items) issued.push(await issue(db, actor, engineer, item, { skipping: lineIds }));
    for (const line of lines) issued.push(await issueLine(db, actor, engineer, line));
    return issued;
  },
});
