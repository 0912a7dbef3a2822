import { and, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { type Actor, ADMIN } from "@/lib/access/actor";
import { dayInput, idInput, orEmpty } from "@/lib/access/inputs";
import { actAs, command, query } from "@/lib/access/operation";
import { Refusal } from "@/lib/access/refusal";
import { callCondition } from "@/lib/calls/filter";
import { today } from "@/lib/settings/today";
import { type Money, sumMoney } from "@/lib/values/money";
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

const commission = sql<Money>`coalesce(${calls.commissionOw} + ${calls.commissionIw}, ${calls.commissionOw}, ${calls.commissionIw})`;

const AMOUNTS: Selected[] = [
  fieldColumn("advance"),
  fieldColumn("commissionOw"),
  fieldColumn("commissionIw"),
  { key: "commission", heading: "Commission", kind: "money", value: commission },
];

const DETAILS = ["callNumber", "gdDate", "customerName", "brandId", "warrantyId", "jobStatusId"] as const;

function figures(actor: Actor): Selected[] {
  const paid = sumOf(commission, callCondition(actor, { commissionPaid: true }));
  const unpaid = sumOf(commission, callCondition(actor, { commissionUnpaid: true }));
  return [
    counted(actor, "calls", "Calls finished", {}),
    ...AMOUNTS.map(summed),
    counted(actor, "paidCalls", "Paid calls", { commissionPaid: true }),
    { key: "paid", heading: "Paid", kind: "money", value: paid },
    counted(actor, "unpaidCalls", "Unpaid calls", { commissionUnpaid: true }),
    { key: "unpaid", heading: "Unpaid", kind: "money", value: unpaid },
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
      callColumns: [...DETAILS.map(fieldColumn), ...AMOUNTS, fieldColumn("commissionDate")],
      figures: figures(actor),
    }),
});

const MAX_CHOSEN = 10_000;

export const markCommissionPaid = command({
  roles: ADMIN,
  input: z.object({
    engineerId: idInput,
    from: dayInput,
    to: dayInput,
    /** Without ids, every unpaid call of the period. */
    ids: z.array(idInput).min(1, "Select at least one call").max(MAX_CHOSEN).optional(),
    /** What the user was shown and agreed to. */
    shown: z.object({ count: z.int().min(1), amount: z.string().regex(/^-?\d{1,16}\.\d\d$/) }),
    paidOn: dayInput.refine((day) => day <= today(), "The day of payment cannot be in the future"),
  }),
  async run({ db, actor, input: { engineerId, from, to, ids, shown, paidOn } }): Promise<void> {
    await actAs(db, actor, "commission");
    const unpaid = and(
      callCondition(actor, { engineerId, gdFrom: from, gdTo: to, commissionUnpaid: true }),
      ids && inArray(calls.id, ids),
    );
    // Locking in id order keeps overlapping payments from deadlocking. A refusal rolls the update back.
    const locked = db
      .select({ id: calls.id })
      .from(calls)
      .where(unpaid)
      .orderBy(calls.id)
      .for("no key update");
    const paid = await db
      .update(calls)
      .set({ commissionDate: paidOn })
      .where(and(unpaid, inArray(calls.id, locked)))
      .returning({ commission });
    const amount = sumMoney(paid.map((call) => call.commission));
    if (paid.length === shown.count && amount === shown.amount) return;
    const now = amount
      ? `The unpaid commission is now ${formatRupees(amount)} on ${countOf(paid.length, "call")}`
      : "These calls are no longer unpaid";
    throw new Refusal("conflict", `${now}, so nothing was changed. Check the statement again.`);
  },
});
