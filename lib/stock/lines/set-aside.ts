import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { listInput, ownerInput } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import type { Owner, Part } from "@/lib/stock/catalogue/part";
import { findPart } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { ownerWithEnough } from "@/lib/stock/ledger/checks";
import { describeLine, ownersFor, type PartLine } from "./line";
import { IS_AWAITED, IS_LIVE, lockLinesById, selectLines } from "./select-lines";
import { changeLine, checkLive, checkState } from "./write-line";

export const awaits = (partId: number): SQL => sql`l.part_id = ${partId} and ${IS_AWAITED} and ${IS_LIVE}`;

export function partOf(db: Db, actor: Actor, line: PartLine): Promise<Part> {
  if (line.part) return findPart(db, actor, line.part.id);
  throw new Refusal("conflict", `Say which part of the catalogue "${describeLine(line)}" is first`);
}

/** Whose stock the store can give without touching what is set aside. */
export function ownerWithFree(part: Part, quantity: number, owners: readonly Owner[]): Owner {
  const isPromised = owners.some((owner) => part.inStore[owner] > part.free[owner]);
  const aside = isPromised ? " besides what is set aside for calls" : "";
  return ownerWithEnough({ part, quantity, owners }, part.free, "the store", aside);
}

export async function setLineAside(db: Db, actor: Actor, line: PartLine, chosen?: Owner): Promise<PartLine> {
  checkState(line, ["requested", "ordered"]);
  checkLive(line.call);
  const part = await partOf(db, actor, line);
  const owner = ownerWithFree(part, line.quantity, chosen ? [chosen] : ownersFor(line.call, part));
  return changeLine(db, actor, line, { state: "received", owner }, { deed: "received" });
}

/** Keeps stock that the store has for these calls. All or none. */
export const setAside = command({
  ...STOREKEEPERS,
  keyedAs: "setAside",
  input: z.object({ ids: listInput(idInput), owner: ownerInput.optional() }),
  async run({ db, actor, input: { ids, owner } }): Promise<PartLine[]> {
    await lockStock(db);
    const kept: PartLine[] = [];
    for (const line of await lockLinesById(db, ids)) kept.push(await setLineAside(db, actor, line, owner));
    return kept;
  },
});

/** The open calls that wait for a part, the longest first. */
export const listAwaiting = query({
  ...STOREKEEPERS,
  input: z.object({ partId: idInput }),
  run: ({ db, input }): Promise<PartLine[]> => selectLines(db, awaits(input.partId)),
});
