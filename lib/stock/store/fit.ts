import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { type Holding, OWNERS, type Owner, type Part } from "@/lib/stock/catalogue/part";
import { findPart } from "@/lib/stock/catalogue/select-parts";
import { oweDefectives } from "@/lib/stock/defectives/change-defectives";
import { readHolding } from "@/lib/stock/ledger/balances";
import { checkOwner, checkQuantity, type Holder } from "@/lib/stock/ledger/checks";
import type { Movement } from "@/lib/stock/ledger/movement";
import { post } from "@/lib/stock/ledger/post";
import { callLabel, type LineCall, NEAREST_FIRST, ownersFor, type PartLine } from "@/lib/stock/lines/line";
import { fillPartAmount } from "@/lib/stock/lines/part-amount";
import { releaseUncovered } from "@/lib/stock/lines/release";
import { IS_PENDING, lockLines } from "@/lib/stock/lines/select-lines";
import { ownerWithFree } from "@/lib/stock/lines/set-aside";
import { addLine, changeLine, keepRest } from "@/lib/stock/lines/write-line";
import type { Day } from "@/lib/values/day";
import { exact } from "@/lib/values/quantity";
import type { Item } from "./item";

/** Without an engineer, the part comes straight from the store, as in the workshop. */
export type Fitting = Item & { call: LineCall; engineer: Holder | null; day?: Day };

/** A line that another engineer holds is left for him to bring back, and one that awaits more goes on waiting. */
async function lineFilled(
  db: Db,
  { call, partId, quantity, engineer }: Fitting,
): Promise<PartLine | undefined> {
  const lines = await lockLines(
    db,
    sql`l.call_id = ${call.id} and l.part_id = ${partId} and ${IS_PENDING}
      and case state when 'issued' then l.engineer_id = ${engineer?.id ?? 0} else state = 'received' or quantity <= ${quantity} end`,
  );
  return NEAREST_FIRST.flatMap((state) => lines.filter((line) => line.state === state))[0];
}

/** What he has enough of, else some of, else what the store has. Between equals, what suits the call. */
function likeliestOwner(part: Part, { call, quantity }: Fitting, held: Holding): Owner {
  const owners = [...new Set([...ownersFor(call, part), ...OWNERS])];
  return (
    owners.find((owner) => held[owner] >= quantity) ??
    owners.find((owner) => held[owner] > 0) ??
    owners.find((owner) => part.inStore[owner] > 0) ??
    "centre"
  );
}

function ownerInStore(part: Part, fitting: Fitting, line: PartLine | undefined): Owner {
  const free = { ...part.free };
  if (line?.owner) free[line.owner] = exact(free[line.owner] + line.quantity);
  const chosen = fitting.owner ?? line?.owner;
  return ownerWithFree(
    { ...part, free },
    fitting.quantity,
    chosen ? [chosen] : ownersFor(fitting.call, part),
  );
}

/** An engineer's fit is never refused for stock. If he had too little, it is flagged and his balance goes below zero. */
export async function fit(db: Db, actor: Actor, fitting: Fitting): Promise<Movement> {
  const { call, engineer, partId, quantity, day } = fitting;
  const engineerId = engineer?.id ?? null;
  const part = await findPart(db, actor, partId);
  checkQuantity(part, quantity);
  checkOwner(part, fitting.owner);
  const filled = await lineFilled(db, fitting);
  const held = await readHolding(db, partId, engineerId);
  const promised = filled?.state === "issued" || held.centre + held.brand <= 0 ? filled?.owner : null;
  const owner = engineer
    ? (fitting.owner ?? promised ?? likeliestOwner(part, fitting, held))
    : ownerInStore(part, fitting, filled);

  const fitted = { partId, quantity, owner, engineerId };
  const deed = { deed: "fitted", detail: actor.role === "engineer" ? null : engineer?.name } as const;
  const line = await (filled
    ? changeLine(db, actor, filled, { state: "fitted", ...fitted }, deed)
    : addLine(db, actor, { callId: call.id, state: "fitted", day, ...fitted }, deed));
  const movement = await post(db, actor, {
    ...{ kind: "fit", callId: call.id, lineId: line.id, day, ...fitted },
    flagged: held[owner] < quantity,
    free: owner === "brand" && ownersFor(call, part).includes("brand"),
  });
  if (filled) await keepRest(db, filled, quantity);
  await oweDefectives(db, part, call, movement);
  await fillPartAmount(db, actor, call.id);
  await releaseUncovered(db, actor, {
    partId,
    engineerId,
    why: `it was fitted on ${callLabel(call)}`,
    usedOn: call.id,
  });
  return movement;
}
