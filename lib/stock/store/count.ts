import { z } from "zod";
import { idInput, orEmpty, quantityInput, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { ownerInput } from "@/lib/stock/catalogue/inputs";
import { lockStock } from "@/lib/stock/catalogue/lock-stock";
import { findPart } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { readHolding } from "@/lib/stock/ledger/balances";
import { checkOwner, checkQuantity, findHolder } from "@/lib/stock/ledger/checks";
import type { Movement } from "@/lib/stock/ledger/movement";
import { post } from "@/lib/stock/ledger/post";
import { releaseUncovered } from "@/lib/stock/lines/release";
import { exact, formatQuantity } from "@/lib/values/quantity";
import { SHORT_TEXT } from "@/lib/values/text";

/** Says what is really in the store or with an engineer, and records the difference. */
export const countStock = command({
  ...STOREKEEPERS,
  keyedAs: "countStock",
  input: z.object({
    partId: idInput,
    engineerId: orEmpty(idInput).default(null),
    owner: ownerInput.default("centre"),
    counted: quantityInput,
    /** What the sender's screen showed. A movement since then may or may not be in his count. */
    expected: z.number("Must be a number").optional(),
    reason: textInput(SHORT_TEXT),
  }),
  async run({
    db,
    actor,
    input: { partId, engineerId, owner, counted, expected, reason },
  }): Promise<Movement> {
    await lockStock(db);
    const part = await findPart(db, actor, partId);
    checkQuantity(part, counted);
    checkOwner(part, owner);
    if (engineerId) await findHolder(db, engineerId);
    const held = (await readHolding(db, partId, engineerId))[owner];
    if (expected !== undefined && expected !== held) {
      const now = formatQuantity(held, part.unit);
      throw Refusal.onField(
        "conflict",
        "counted",
        `Some has moved meanwhile, and the ledger now says ${now}. Count again.`,
      );
    }
    const quantity = exact(counted - held);
    const movement = await post(db, actor, {
      kind: "adjust",
      partId,
      engineerId,
      owner,
      quantity,
      note: reason,
    });
    await releaseUncovered(db, actor, { partId, engineerId, why: "a count did not find it" });
    return movement;
  },
});
