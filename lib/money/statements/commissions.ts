import { sql } from "drizzle-orm";
import { statementInput } from "@/lib/money/commissions/due";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { commission, unpaidCommission } from "@/lib/service/calls/commission";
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
  duty: "accounts",
  input: statementInput.safeExtend(pagingInput.shape),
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
