import { eq, inArray, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { defectives } from "@/db/schema/stock";
import type { Actor } from "@/lib/platform/access/actor";
import { amountInput, byId, idInput, orEmpty } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { listInput, noteInput } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import type { Part } from "@/lib/stock/catalogue/part";
import { seesCosts } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import type { Movement } from "@/lib/stock/ledger/movement";
import { callLabel, type LineCall } from "@/lib/stock/lines/line";
import { notePartDeeds } from "@/lib/stock/lines/write-line";
import {
  challanNumber,
  DEFECTIVE_LABELS,
  type Defective,
  type DefectiveState,
  OWED_STATES,
  SETTLED_STATES,
} from "./defective";
import { MOST_PIECES, piecesOf } from "./pieces";
import { selectDefectives, VALUE } from "./select-defectives";

/** Each piece that was replaced is owed to the part's brand, or else to the call's. */
export async function oweDefectives(db: Db, part: Part, call: LineCall, fit: Movement): Promise<void> {
  if (!part.returnable) return;
  const pieces = piecesOf(fit.quantity, part.unit);
  if (pieces > MOST_PIECES)
    throw Refusal.onField(
      "invalid",
      "quantity",
      `At most ${MOST_PIECES} of ${part.name} can be fitted at once`,
    );
  const place = fit.engineerId
    ? { state: "withEngineer" as const }
    : { state: "inStore" as const, handedInOn: fit.day };
  const owed = { movementId: fit.id, brandId: part.brandId ?? call.brandId, ...place };
  await db.insert(defectives).values(Array.from({ length: pieces }, () => owed));
}

/** A fit that never happened left no defective. Only those in `states` may vanish. */
export async function forgetDefectives(db: Db, fit: Movement, states: DefectiveState[]): Promise<void> {
  const gone = await db.delete(defectives).where(eq(defectives.movementId, fit.id)).returning();
  const { state } = gone.find((each) => !states.includes(each.state)) ?? {};
  if (!state) return;
  const label = DEFECTIVE_LABELS[state].toLowerCase();
  throw new Refusal("conflict", `Its defective is marked ${label}. Take that back first, under Defectives.`);
}

/** Refuses all of them if a stale screen has one in another state. */
export async function lockDefectives(
  db: Db,
  actor: Actor,
  ids: number[],
  states: readonly DefectiveState[],
): Promise<Defective[]> {
  await lockStock(db);
  const found = await selectDefectives(db, actor, sql`d.id = any (${idArray(ids)})`);
  if (found.length < new Set(ids).size)
    throw new Refusal("notFound", "One of these defectives is gone, because its fit was reversed");
  const moved = found.find(({ state }) => !states.includes(state));
  if (!moved) return found;
  const now = DEFECTIVE_LABELS[moved.state].toLowerCase();
  throw new Refusal(
    "conflict",
    `The defective ${moved.part.name} of ${callLabel(moved.call)} is now marked ${now}`,
  );
}

export async function moveDefectives(
  db: Db,
  actor: Actor,
  moving: Defective[],
  set: PgUpdateSetSource<typeof defectives> & { state: DefectiveState },
  detail: string | null = null,
): Promise<Defective[]> {
  const ids = moving.map(({ id }) => id);
  await db.update(defectives).set(set).where(inArray(defectives.id, ids));
  const deeds = moving.map(({ call, part }) => ({
    callId: call.id,
    deed: set.state,
    what: part.name,
    detail,
  }));
  await notePartDeeds(db, actor, deeds);
  return selectDefectives(db, actor, sql`d.id = any (${idArray(ids)})`);
}

export async function handIn(db: Db, actor: Actor, ids: number[]): Promise<Defective[]> {
  const held = await lockDefectives(db, actor, ids, ["withEngineer"]);
  return moveDefectives(db, actor, held, { state: "inStore", handedInOn: today() });
}

export const takeDefectives = command({
  ...STOREKEEPERS,
  keyedAs: "takeDefectives",
  input: z.object({ ids: listInput(idInput) }),
  run: ({ db, actor, input }): Promise<Defective[]> => handIn(db, actor, input.ids),
});

/** A brand may acknowledge one that its own man collected, or debit one that never came, so neither needs a challan. */
export const settleDefectives = command({
  ...STOREKEEPERS,
  keyedAs: "settleDefectives",
  input: z
    .object({
      ids: listInput(idInput),
      outcome: z.enum(SETTLED_STATES, "Must be acknowledged, debited or waived"),
      note: noteInput,
      /** The debit for each, where that is not its value. */
      amount: orEmpty(amountInput).default(null),
    })
    .refine(({ outcome, note }) => outcome !== "waived" || note, { path: ["note"], message: "Say why" }),
  async run({ db, actor, input: { ids, outcome, note, amount } }): Promise<Defective[]> {
    if (amount !== null && !seesCosts(actor))
      throw Refusal.onField("forbidden", "amount", "Only someone with the Accounts duty can give the amount");
    const owed = await lockDefectives(db, actor, ids, OWED_STATES);
    const value = sql`(select ${VALUE} from stock_movements m join parts on parts.id = m.part_id where m.id = movement_id)`;
    const debit = outcome === "debited" ? (amount ?? value) : null;
    return moveDefectives(db, actor, owed, { state: outcome, settledOn: today(), debit, note }, note);
  },
});

/** Takes back a hand-in, or what the brand was said to have answered. A challan is cancelled whole instead. */
export const takeDefectiveBack = command({
  ...STOREKEEPERS,
  input: byId.extend({
    /** The state that the sender saw. */
    from: z.enum(["inStore", ...SETTLED_STATES], "Must be inStore, acknowledged, debited or waived"),
  }),
  async run({ db, actor, input: { id, from } }): Promise<Defective[]> {
    const found = await lockDefectives(db, actor, [id], [from]);
    const { challanId, handedInOn, engineerId } = found[0] as Defective;
    if (from === "inStore") {
      if (!engineerId) throw new Refusal("conflict", "It was fitted from the store, so no engineer had it");
      return moveDefectives(db, actor, found, { state: "withEngineer", handedInOn: null });
    }
    const state = challanId ? "sent" : handedInOn ? "inStore" : "withEngineer";
    const set = { state, settledOn: null, debit: null, note: null } as const;
    return moveDefectives(db, actor, found, set, challanId ? challanNumber(challanId) : null);
  },
});
