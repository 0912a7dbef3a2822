import { and, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { idArray } from "@/db/ids";
import { calls } from "@/db/schema/calls";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { dayInput, idInput, orEmpty } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { commission, unpaidCommission } from "@/lib/service/calls/commission";
import { callCondition } from "@/lib/service/calls/filter";
import { sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import {
  counted,
  fieldColumn,
  pagingInput,
  readStatement,
  type Selected,
  summed,
  sumOf,
} from "./read-statement";
import type { Statement } from "./statement";

const AMOUNTS: Selected[] = [
  fieldColumn("advance"),
  fieldColumn("commissionOw"),
  fieldColumn("commissionIw"),
  { key: "commission", heading: "Commission", kind: "money", value: commission },
];

const UNPAID: Selected = { key: "unpaid", heading: "Unpaid", kind: "money", value: unpaidCommission };

const DETAILS = ["callNumber", "gdDate", "customerName", "brandId", "warrantyId", "jobStatusId"] as const;

function figures(actor: Actor): Selected[] {
  const paid = sumOf(sql`${commission} - coalesce(${unpaidCommission}, 0)`);
  return [
    counted(actor, "calls", "Calls finished", { notCancelled: true }),
    ...AMOUNTS.map(summed),
    counted(actor, "paidCalls", "Paid calls", { commissionPaid: true }),
    { key: "paid", heading: "Paid", kind: "money", value: paid },
    counted(actor, "unpaidCalls", "Unpaid calls", { commissionUnpaid: true }),
    summed(UNPAID),
    counted(actor, "emptyCalls", "Commission empty", { noCommission: true }),
  ];
}

export const commissionStatement = query({
  roles: ADMIN,
  input: pagingInput
    .extend({ engineerId: orEmpty(idInput).optional(), from: dayInput, to: dayInput })
    .refine(({ from, to }) => from <= to, "The period ends before it starts"),
  run: ({ db, actor, input: { engineerId, from, to, ...paging } }): Promise<Statement> =>
    readStatement(db, actor, {
      ...paging,
      kind: "commission",
      by: "engineerId",
      scope: { engineerId },
      period: { from, to },
      callColumns: [...DETAILS.map(fieldColumn), ...AMOUNTS, UNPAID, fieldColumn("commissionDate")],
      figures: figures(actor),
    }),
});

const MAX_CHOSEN = 10_000;

export const markCommissionPaid = command({
  roles: ADMIN,
  keyedAs: "markCommissionPaid",
  input: z.object({
    engineerId: idInput,
    from: dayInput,
    to: dayInput,
    /** Without ids, every unpaid call of the period. */
    ids: z.array(idInput).min(1, "Select at least one call").max(MAX_CHOSEN).optional(),
    /** What the user was shown and agreed to. */
    shown: z.object({
      count: z.int().min(1),
      amount: z
        .string()
        .max(20)
        .regex(/^-?\d{1,16}\.\d\d$/),
    }),
    paidOn: dayInput.refine((day) => day <= today(), "The day of payment cannot be in the future"),
  }),
  async run({ db, actor, input: { engineerId, from, to, ids, shown, paidOn } }): Promise<void> {
    const unpaid = and(
      callCondition(actor, { engineerId, gdFrom: from, gdTo: to, commissionUnpaid: true }),
      ids && inArray(calls.id, ids),
    );
    // Locking in id order keeps overlapping payments from deadlocking.
    const due = await db
      .select({ id: calls.id, amount: unpaidCommission })
      .from(calls)
      .where(unpaid)
      .orderBy(calls.id)
      .for("no key update");
    const amount = sumMoney(due.map((call) => call.amount));
    if (due.length !== shown.count || amount !== shown.amount) {
      const now = amount
        ? `The unpaid commission is now ${formatRupees(amount)} on ${countOf(due.length, "call")}`
        : "These calls are no longer unpaid";
      throw new Refusal("conflict", `${now}, so nothing was changed. Check the statement again.`);
    }
    const set = { commissionDate: paidOn, commissionPaid: null };
    const where = sql`${calls.id} = any (${idArray(due.map(({ id }) => id))})`;
    await changeCalls(db, { actor, source: "commission" }, { set, where });
  },
});
