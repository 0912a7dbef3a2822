import { z } from "zod";
import type { Db } from "@/db/connection";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { byId, idInput, orEmpty } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { callNotFound, lockCall } from "@/lib/service/calls/select-calls";
import { noteInput, someQuantityInput } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { findPart } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { checkQuantity } from "@/lib/stock/ledger/checks";
import type { Day } from "@/lib/values/day";
import { describeLine, type PartLine } from "./line";
import { lockLine, lockLineCall } from "./select-lines";
import { addLine, changeLine, checkLive, checkState } from "./write-line";

export type PartRequest = {
  callId: number;
  partId: number | null;
  words: string | null;
  quantity: number;
  eventKey?: string;
  day?: Day;
};

export function addRequest(db: Db, actor: Actor, request: PartRequest): Promise<PartLine> {
  return addLine(
    db,
    actor,
    { ...request, state: "requested", askedByName: actor.name },
    { deed: "requested" },
  );
}

export function dropLine(db: Db, actor: Actor, line: PartLine): Promise<PartLine> {
  checkState(line, ["requested", "ordered", "received"]);
  return changeLine(db, actor, line, { state: "cancelled" }, { deed: "cancelled" });
}

/** Makes the call Part Pending. */
export const askForPart = command({
  roles: STAFF,
  keyedAs: "askForPart",
  input: z
    .object({
      callId: idInput,
      partId: orEmpty(idInput).default(null),
      words: noteInput,
      quantity: someQuantityInput.default(1),
    })
    .refine(({ partId, words }) => partId ?? words, {
      path: ["words"],
      message: "Choose a part, or describe it",
    }),
  async run({ db, actor, input }): Promise<PartLine> {
    await lockStock(db);
    await lockCall(db, actor, input.callId);
    checkLive(await lockLineCall(db, input.callId));
    if (input.partId) checkQuantity(await findPart(db, actor, input.partId), input.quantity);
    return addRequest(db, actor, input);
  },
});

/** Says which part of the catalogue a request means, or corrects it. The engineer's own words stay beside it. */
export const namePart = command({
  ...STOREKEEPERS,
  input: byId.extend({ partId: idInput, quantity: someQuantityInput }),
  async run({ db, actor, input: { id, partId, quantity } }): Promise<PartLine> {
    await lockStock(db);
    const line = await lockLine(db, id);
    if (line.part?.id === partId && line.quantity === quantity) return line;
    checkState(line, ["requested", "ordered"]);
    checkQuantity(await findPart(db, actor, partId), quantity);
    return changeLine(db, actor, line, { partId, quantity }, { deed: "named", detail: describeLine(line) });
  },
});

/** What was set aside for it is free again. A part that has been issued is taken back instead. */
export const cancelLine = command({
  roles: STAFF,
  input: byId,
  async run({ db, actor, input: { id } }): Promise<PartLine> {
    await lockStock(db);
    const line = await lockLine(db, id);
    if (line.call.inBin && !hasDuty(actor, "store")) throw callNotFound();
    return line.state === "cancelled" ? line : dropLine(db, actor, line);
  },
});
