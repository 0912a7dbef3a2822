import { sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput, orEmpty, rawInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { readDay } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import { counted, fieldColumn, pagingInput, readStatement, type Selected, summed } from "./read-statement";
import type { Statement } from "./statement";

const DETAILS = ["callNumber", "gdDate", "customerName", "productId", "jobStatusId", "parts"] as const;
const PAID_BY_BRAND = ["serviceCharge", "incentive", "nps", "approval"] as const;

const due = sql.join(
  PAID_BY_BRAND.map((field) => sql`coalesce(${calls[field]}, 0.00)`),
  sql` + `,
);

const AMOUNTS: Selected[] = [
  ...PAID_BY_BRAND.map(fieldColumn),
  { key: "due", heading: "Due from brand", kind: "money", value: sql`(${due})` },
  fieldColumn("partAmount"),
  fieldColumn("totalAmount"),
];

const NOT_A_MONTH = "Must be a month such as 2026-04";
const monthInput = rawInput(NOT_A_MONTH).refine((month) => readDay(`${month}-01`) !== null, NOT_A_MONTH);

export const brandStatement = query({
  roles: ADMIN,
  input: pagingInput.extend({ brandId: orEmpty(idInput).optional(), month: monthInput }),
  run: ({ db, actor, input: { brandId, month, ...paging } }): Promise<Statement> =>
    readStatement(db, actor, {
      ...paging,
      kind: "brand",
      by: "brandId",
      scope: { brandId, brandPays: true },
      period: monthOf(`${month}-01`),
      callColumns: [...DETAILS.map(fieldColumn), ...AMOUNTS],
      figures: [counted(actor, "calls", "Calls finished", { notCancelled: true }), ...AMOUNTS.map(summed)],
    }),
});
