import { inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { commissionPayouts } from "@/db/schema/commissions";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import {
  dayInput,
  idInput,
  moneyInput,
  orEmpty,
  textInput,
  wholeNumberInput,
} from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { formatRupees } from "@/lib/values/rupees";
import { countOf, SHORT_TEXT } from "@/lib/values/text";
import { lockEngineers } from "./account";
import { afterLinesAdded } from "./copies";
import { type Due, dueLines, isPayable, periodInput, reckon, type Scope, tickedInput } from "./due";
import { PAYOUT_METHODS, type Payout } from "./payout";
import { readPayouts } from "./payouts";

const MAX_ENGINEERS = 1000;

/** An engineer to pay, with the figures that the payer saw and agreed to. */
const shownInput = z.object({
  engineerId: idInput,
  amount: moneyInput,
  calls: wholeNumberInput(0, 100_000_000).optional(),
  commission: moneyInput.optional(),
});

type Shown = z.output<typeof shownInput>;

async function checkStillSo(db: Db, shown: Shown, due: Due | undefined): Promise<void> {
  const { amount, calls = due?.calls, commission = due?.commission } = shown;
  if (due && due.amount === amount && due.calls === calls && due.commission === commission) return;
  const [engineer] = await queryRows<{ name: string | null }>(
    db,
    sql`select engineer_label(${shown.engineerId}::integer) as name`,
  );
  if (!engineer?.name) throw new Refusal("conflict", "There is no such engineer, so nothing was paid.");
  const now = due
    ? `is now due ${formatRupees(due.amount)} on ${countOf(due.calls, "call")}`
    : "has nothing due for these calls";
  throw new Refusal("conflict", `${engineer.name} ${now}, so nothing was paid.`);
}

async function lockDueCalls(db: Db, actor: Actor, scope: Scope): Promise<number[]> {
  const locked = await queryRows<{ id: number }>(
    db,
    sql`select id from calls where id = any (array(select call_id from (${dueLines(actor, scope)}) due))
      order by id for no key update`,
  );
  return locked.map(({ id }) => id);
}

const payInput = periodInput.safeExtend({
  engineers: z
    .array(shownInput)
    .min(1, "Choose at least one engineer")
    .max(MAX_ENGINEERS)
    .refine(
      (all) => new Set(all.map(({ engineerId }) => engineerId)).size === all.length,
      "An engineer is listed twice",
    ),
  callIds: tickedInput,
  method: z.enum(PAYOUT_METHODS, "Must be cash, upi or bank"),
  day: dayInput.refine((day) => day <= today(), "The day of payment cannot be in the future").optional(),
  reference: orEmpty(textInput(SHORT_TEXT)).optional(),
});

export async function makePayouts(db: Db, actor: Actor, input: z.output<typeof payInput>): Promise<Payout[]> {
  const { from, to, engineers, callIds, method, day = today(), reference } = input;
  const asked = { from, to, callIds, engineerIds: engineers.map(({ engineerId }) => engineerId) };
  await lockEngineers(db, asked.engineerIds);
  const scope = { ...asked, locked: await lockDueCalls(db, actor, asked) };
  const dues = (await reckon(db, actor, scope)).filter(isPayable);
  for (const shown of engineers) {
    const due = dues.find(({ engineerId }) => engineerId === shown.engineerId);
    await checkStillSo(db, shown, due);
  }

  const how = { method, day, reference, periodFrom: from, periodTo: to, paidByName: actor.name };
  const made = await db
    .insert(commissionPayouts)
    .values(dues.map((due) => ({ ...due, ...how })))
    .returning({ id: commissionPayouts.id });
  const ids = made.map(({ id }) => id);
  const lines = await queryRows<{ id: number }>(
    db,
    sql`insert into commission_lines
          (payout_id, call_id, engineer_id, engineer_name, day, commission, advance, carried, by_name)
        select p.id, call_id, engineer_id, p.engineer_name, p.day, due.commission, advance, carried, p.paid_by_name
        from (${dueLines(actor, scope)}) due join commission_payouts p using (engineer_id)
        where p.id = any (${idArray(ids)}) returning call_id as id`,
  );
  await afterLinesAdded(db, actor, [...new Set(lines.map(({ id }) => id))]);
  return (await readPayouts(db, inArray(commissionPayouts.id, ids))).reverse();
}

/** Makes a payout to each engineer, or to none if any figure has changed since it was shown. */
export const payCommissions = command({
  roles: ADMIN,
  duty: "accounts",
  keyedAs: "payCommissions",
  input: payInput,
  run: ({ db, actor, input }): Promise<Payout[]> => makePayouts(db, actor, input),
});
