import { and, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson } from "@/db/connection";
import { returnTerms } from "@/db/schema/stock";
import { findMaster } from "@/lib/directory/masters/records";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput, monthInput, orEmpty, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { seesCosts } from "@/lib/stock/catalogue/select-parts";
import { STOREKEEPERS } from "@/lib/stock/catalogue/storekeepers";
import { inMonths } from "@/lib/stock/ledger/select-movements";
import { type Defective, type OwedBand, type OwedToBrand, SOON_DAYS } from "./defective";
import { DEFECTIVES, DUE_ON, IS_OWED, RETURN_DAYS, selectDefectives, VALUE } from "./select-defectives";

function bands(): Record<OwedBand | "total", SQL> {
  const daysLeft = sql`${DUE_ON} - ${today()}::text::date`;
  const isHere = sql`d.state <> 'sent'`;
  return {
    overdue: sql`${isHere} and ${daysLeft} < 0`,
    soon: sql`${isHere} and ${daysLeft} between 0 and ${SOON_DAYS}`,
    inTime: sql`${isHere} and ${daysLeft} > ${SOON_DAYS}`,
    sent: sql`not ${isHere}`,
    total: sql`true`,
  };
}

/** The brands with the most past the deadline come first. */
export const summariseOwed = query({
  ...STOREKEEPERS,
  input: z.object({}),
  run({ db, actor }): Promise<OwedToBrand[]> {
    const tallies = Object.entries(bands()).map(([band, test]) => {
      const value = sql`, 'value', coalesce(sum(${VALUE}) filter (where ${test}), 0.00)::text`;
      return sql`json_build_object('count', count(*) filter (where ${test})${seesCosts(actor) ? value : undefined})
        as ${sql.identifier(band)}`;
    });
    return queryJson(
      db,
      sql`select d.brand_id as "brandId", (select name from brands where id = d.brand_id) as brand,
        ${RETURN_DAYS} as "returnDays", min(m.day) as oldest, ${sql.join(tallies, sql`, `)}
      from ${DEFECTIVES} where ${IS_OWED} group by d.brand_id
      order by count(*) filter (where ${bands().overdue}) desc, 2`,
    );
  },
});

export const defectiveFilterInput = z.object({
  show: z.enum(["owed", "settled"], "Must be owed or settled").default("owed"),
  brandId: orEmpty(idInput).optional(),
  /** Of settling. The default is this one. */
  month: orEmpty(monthInput).optional(),
});

/** All that are owed, the earliest deadline first, or those settled in a month, the latest first. */
export function readDefectives(
  db: Db,
  actor: Actor,
  { show, brandId, month }: z.output<typeof defectiveFilterInput>,
): Promise<Defective[]> {
  const ofBrand = brandId ? sql`d.brand_id = ${brandId}` : undefined;
  if (show === "owed") return selectDefectives(db, actor, sql`${and(IS_OWED, ofBrand)}`);
  const settled = sql`d.state in ('acknowledged', 'debited', 'waived') and ${inMonths(sql`settled_on`, month ?? today().slice(0, 7))}`;
  return selectDefectives(db, actor, sql`${and(settled, ofBrand)}`, sql`settled_on desc, d.id desc`);
}

export const listDefectives = query({
  ...STOREKEEPERS,
  input: defectiveFilterInput,
  run: ({ db, actor, input }): Promise<Defective[]> => readDefectives(db, actor, input),
});

/** It applies to what is already owed too. */
export const setReturnDays = command({
  ...STOREKEEPERS,
  input: z.object({ brandId: idInput, days: wholeNumberInput(1, 365) }),
  async run({ db, input }): Promise<{ days: number }> {
    await findMaster(db, "brand", input.brandId);
    const set = { days: input.days };
    await db.insert(returnTerms).values(input).onConflictDoUpdate({ target: returnTerms.brandId, set });
    return set;
  },
});
