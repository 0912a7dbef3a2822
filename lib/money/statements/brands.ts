import { sql } from "drizzle-orm";
import { z } from "zod";
import { DUE_FROM_BRAND, PAID_BY_BRAND } from "@/lib/money/claims/claimed";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput, monthInput, orEmpty } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { callCondition } from "@/lib/service/calls/filter";
import { monthOf } from "@/lib/values/day-range";
import { counted, fieldColumn, pagingInput, readStatement, type Selected, summed } from "./read-statement";
import type { Statement } from "./statement";

const DETAILS = ["callNumber", "gdDate", "customerName", "productId", "jobStatusId", "parts"] as const;

const CHARGES: Selected[] = [
  ...PAID_BY_BRAND.map(fieldColumn),
  { key: "due", heading: "Due from brand", kind: "money", value: DUE_FROM_BRAND },
];
const AMOUNTS: Selected[] = [...CHARGES, fieldColumn("partAmount"), fieldColumn("totalAmount")];

export const brandStatement = query({
  roles: ADMIN,
  duty: "accounts",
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

/** What the brand itself may see: its name, its calls and what they are charged. Total Amount is a margin. */
export const statementForBrand = query({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({ brandId: idInput, month: monthInput }),
  async run({ db, actor, input: { brandId, month } }): Promise<Statement & { subject: object }> {
    const listed = sql`(${callCondition(actor, { notCancelled: true })} or ${DUE_FROM_BRAND} <> 0)`;
    const { subject, ...whole } = await readStatement(db, actor, {
      page: 1,
      everyRow: true,
      kind: "brand",
      by: "brandId",
      scope: { brandId, brandPays: true },
      period: monthOf(`${month}-01`),
      callColumns: [
        ...(["brandId", ...DETAILS] as const).map(fieldColumn),
        ...CHARGES,
        { key: "listed", heading: "", kind: "count", value: sql`${listed}::integer` },
      ],
      figures: CHARGES.map(summed),
    });
    if (!subject) throw new Error("A brand's statement has no brand");
    const rows = whole.rows.flatMap(({ listed, ...row }) => (listed ? row : []));
    return { ...whole, subject, rows, total: rows.length, columns: whole.columns.slice(0, -1) };
  },
});
