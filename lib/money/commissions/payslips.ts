import { and, eq, gte, lte, sql } from "drizzle-orm";
import type { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { commissionPayouts } from "@/db/schema/commissions";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { callCondition } from "@/lib/service/calls/filter";
import { isPayable, reckon, statementInput } from "./due";
import type { Payslip, Payslips } from "./payout";
import { readPayouts } from "./payouts";

type Asked = z.output<typeof statementInput>;
type Standing = Pick<Payslip, "engineerId" | "engineerName" | "paidByDate" | "holds">;

function readStandings(db: Db, actor: Actor, { engineerId, from, to }: Asked): Promise<Standing[]> {
  return queryRows<Standing>(
    db,
    sql`select id as "engineerId", engineer_label(id) as "engineerName",
      round(coalesce(dated.amount, 0), 2)::text as "paidByDate", round(coalesce(cash.holds, 0), 2)::text as holds
    from engineers
      left join (
        select l.engineer_id, sum(l.commission) as amount from calls join commission_lines l on l.call_id = calls.id
        where ${callCondition(actor, { gdFrom: from, gdTo: to })} and l.payout_id is null group by l.engineer_id
      ) dated on dated.engineer_id = id
      left join (
        select b.engineer_id, sum(b.holds) as holds from balances b left join calls on calls.id = b.call_id
        where b.contract_id is not null or (${callCondition(actor)}) group by b.engineer_id
      ) cash on cash.engineer_id = id
    ${engineerId ? sql`where id = ${engineerId}` : undefined} order by lower(name), id`,
  );
}

async function readSlips(db: Db, actor: Actor, asked: Asked): Promise<Payslip[]> {
  const { engineerId, from, to } = asked;
  const dues = await reckon(db, actor, { from, to, engineerIds: engineerId ? [engineerId] : undefined });
  const payouts = await readPayouts(
    db,
    and(
      lte(commissionPayouts.periodFrom, to),
      gte(commissionPayouts.periodTo, from),
      engineerId ? eq(commissionPayouts.engineerId, engineerId) : undefined,
    ),
  );
  const slips = (await readStandings(db, actor, asked)).map((standing): Payslip => {
    const isHis = (row: { engineerId: number }): boolean => row.engineerId === standing.engineerId;
    const next = dues.find(isHis);
    const due = next && isPayable(next) ? next : null;
    const waiting = next && !due ? next.carriedOn : "0.00";
    return { ...standing, payouts: payouts.filter(isHis).reverse(), due, waiting };
  });
  return slips.filter(
    (slip) => engineerId || slip.due || slip.payouts.length > 0 || slip.paidByDate !== "0.00",
  );
}

/** One engineer's, or those of everyone who earned or was paid anything for the period, from one snapshot. */
export const listPayslips = query({
  roles: ADMIN,
  duty: "accounts",
  input: statementInput,
  run: async ({ db, actor, input }): Promise<Payslips> => ({
    period: { from: input.from, to: input.to },
    slips: await db.transaction((tx) => readSlips(tx, actor, input), {
      isolationLevel: "repeatable read",
      accessMode: "read only",
    }),
  }),
});
