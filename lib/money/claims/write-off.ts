import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { claimWriteOffs } from "@/db/schema/claims";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput, moneyInput, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { type Money, sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { SHORT_TEXT } from "@/lib/values/text";
import { selectClaims } from "./standing";
import { refreshUnpaid, shareClaims } from "./unpaid";

export type WrittenOff = { calls: number; amount: Money };

const callIds = z.array(idInput).min(1, "Choose a claim").max(1000, "Choose at most 1,000 claims at a time");

async function lockCalls(db: Db, ids: number[]): Promise<SQL> {
  const where = sql`calls.id = any (${idArray(ids)})`;
  const locked = await queryRows(db, sql`select id from calls where ${where} order by id for no key update`);
  if (locked.length < new Set(ids).size) throw new Refusal("notFound", "One of these calls does not exist.");
  await shareClaims(db);
  return where;
}

/** Gives up all that each claim is still owed. */
export const writeOffClaims = command({
  roles: ADMIN,
  duty: "accounts",
  keyedAs: "writeOffClaims",
  input: z.object({ callIds, reason: textInput(SHORT_TEXT), shown: moneyInput.optional() }),
  async run({ db, actor, input: { callIds, reason, shown } }): Promise<WrittenOff> {
    const where = await lockCalls(db, callIds);
    const claims = await selectClaims(db, where);
    const settled = claims.find(({ owed }) => owed === "0.00");
    if (settled) {
      const call = settled.callNumber ?? `${settled.customerName}'s call`;
      throw new Refusal("conflict", `Nothing is owed on ${call}, so nothing was written off.`);
    }
    const amount = sumMoney(claims.map(({ owed }) => owed)) ?? "0.00";
    if (shown !== undefined && shown !== amount) {
      throw new Refusal(
        "conflict",
        `${formatRupees(amount)} is owed now, so nothing was written off. Check again.`,
      );
    }
    const signed = { reason, day: today(), byName: actor.name };
    await db
      .insert(claimWriteOffs)
      .values(
        claims.map(({ id, callNumber, owed }) => ({ callId: id, callNumber, amount: owed, ...signed })),
      );
    await refreshUnpaid(db, where);
    return { calls: claims.length, amount };
  },
});

/** Makes the claims unpaid again, by a negative row for each of their write-offs. */
export const reverseWriteOffs = command({
  roles: ADMIN,
  duty: "accounts",
  keyedAs: "reverseWriteOffs",
  input: z.object({ callIds }),
  async run({ db, actor, input: { callIds } }): Promise<WrittenOff> {
    const where = await lockCalls(db, callIds);
    const reversed = await queryRows<{ callId: number; amount: Money }>(
      db,
      sql`insert into claim_write_offs (call_id, call_number, amount, reason, day, by_name, reverses_id)
      select call_id, call_number, -amount, reason, ${today()}::text::date, ${actor.name}::text, id
      from claim_write_offs made where call_id = any (${idArray(callIds)}) and amount > 0
        and not exists (select from claim_write_offs where reverses_id = made.id)
      order by id returning call_id as "callId", (-amount)::text as amount`,
    );
    const amount = sumMoney(reversed.map((row) => row.amount));
    if (!amount)
      throw new Refusal("conflict", "There is no write-off to reverse. It may already have been reversed.");
    await refreshUnpaid(db, where);
    return { calls: new Set(reversed.map(({ callId }) => callId)).size, amount };
  },
});
