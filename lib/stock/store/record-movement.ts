import { z } from "zod";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput, orEmpty } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { lockCall } from "@/lib/service/calls/select-calls";
import { noteInput } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { findPart } from "@/lib/stock/catalogue/select-parts";
import { checkQuantity, findHolder } from "@/lib/stock/ledger/checks";
import type { Movement } from "@/lib/stock/ledger/movement";
import { post } from "@/lib/stock/ledger/post";
import { callLabel, type LineCall } from "@/lib/stock/lines/line";
import { lockLineCall } from "@/lib/stock/lines/select-lines";
import { ownerWithFree } from "@/lib/stock/lines/set-aside";
import { REQUIRED } from "@/lib/values/text";
import { fit } from "./fit";
import { findTaker, issue } from "./issue";
import { itemInput } from "./item";
import { receive } from "./receive";
import { takeBack } from "./take-back";

const movementInput = itemInput.extend({
  kind: z.enum(
    ["receive", "issue", "return", "fit", "sendBack"],
    "Must be receive, issue, return, fit or sendBack",
  ),
  /** Without one, it is the call's. */
  engineerId: orEmpty(idInput).default(null),
  callId: orEmpty(idInput).default(null),
  /** A fit by no engineer, though the call has one. */
  fromStore: z.boolean("Must be true or false").default(false),
  note: noteInput,
});

type Entered = z.output<typeof movementInput>;

function required<Value>(value: Value | null | undefined, field: string): Value {
  if (value === null || value === undefined) throw Refusal.onField("invalid", field, REQUIRED);
  return value;
}

function checkEngineer(actor: Actor, { kind, engineerId, fromStore }: Entered): void {
  if (actor.role === "engineer" && (kind !== "fit" || fromStore || (engineerId ?? actor.id) !== actor.id))
    throw new Refusal("forbidden", "You can record only the parts that you fitted");
}

/** A part can come back from a call in the bin. */
async function findCall(db: Db, actor: Actor, { callId, kind }: Entered): Promise<LineCall | null> {
  if (!callId) return null;
  if (kind !== "return") await lockCall(db, actor, callId);
  return lockLineCall(db, callId);
}

/** Good stock goes back to the brand, or to whoever supplied it. */
async function sendBack(
  db: Db,
  actor: Actor,
  { partId, quantity, owner: chosen, note }: Entered,
): Promise<Movement> {
  const part = await findPart(db, actor, partId);
  checkQuantity(part, quantity);
  const owner = ownerWithFree(part, quantity, chosen ? [chosen] : ["brand", "centre"]);
  return post(db, actor, { kind: "sendBack", partId, quantity, owner, note });
}

/** One movement of any kind but a count. */
export const recordMovement = command({
  roles: ["admin", "engineer"],
  duty: "store",
  keyedAs: "recordMovement",
  input: movementInput,
  async run({ db, actor, input }): Promise<Movement> {
    checkEngineer(actor, input);
    await lockStock(db);
    if (input.kind === "receive") return (await receive(db, actor, input, input.note)).movement;
    if (input.kind === "sendBack") return sendBack(db, actor, input);
    const call = await findCall(db, actor, input);
    const engineerId = input.engineerId ?? call?.engineerId;
    if (input.kind === "fit") {
      // A phone's fit is never refused, since it may have been made before he could know.
      if (call?.cancelled)
        throw new Refusal("conflict", `${callLabel(call)} is cancelled. Reopen it to record a fit.`);
      const engineer = engineerId && !input.fromStore ? await findHolder(db, engineerId) : null;
      return fit(db, actor, { ...input, call: required(call, "callId"), engineer });
    }
    const named = required(engineerId, "engineerId");
    return input.kind === "issue"
      ? issue(db, actor, await findTaker(db, named), input, input)
      : takeBack(db, actor, await findHolder(db, named), input, input.callId);
  },
});
