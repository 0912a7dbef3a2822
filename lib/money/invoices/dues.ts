import { sql } from "drizzle-orm";
import { z } from "zod";
import { queryJson, queryRows, readReport } from "@/db/connection";
import { idArray } from "@/db/ids";
import { ACCOUNTS } from "@/lib/money/billing/inputs";
import { WITH_STANDING } from "@/lib/money/billing/invoice-standing";
import { OPEN } from "@/lib/money/billing/open-accounts";
import { SIGN, START_DAY } from "@/lib/money/billing/standing";
import { add } from "@/lib/money/billing/tax";
import { AGES, type Age } from "@/lib/money/claims/claim";
import { orEmpty, pageInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { readPage } from "@/lib/platform/database/read-page";
import { today } from "@/lib/platform/settings/today";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { Page } from "@/lib/values/page";
import type { Invoice } from "./invoice";
import { type Overpaid, readPaidTwice } from "./overpaid";
import { selectInvoices } from "./select-invoices";

const PAYERS = ["customers", "brands"] as const;
export type Payer = (typeof PAYERS)[number];

export type Ageing = Record<Payer, Record<Age | "all", { count: number; amount: Money }>>;

const MAY_BE_UNPAID = sql`d.corrects_id is null and d.cancelled_on is null
  and (d.id = any (${OPEN.invoices}) or d.call_id = any (${OPEN.calls}) or d.contract_id = any (${OPEN.contracts}))`;

/** Oldest first. A bill is owed even when its call is in the bin. The ageing covers every unpaid bill, whatever the filter. */
export const listUnpaidInvoices = query({
  ...ACCOUNTS,
  input: z.object({
    payer: orEmpty(z.enum(PAYERS, "Must be customers or brands")).optional(),
    age: orEmpty(z.enum(AGES.map(({ key }) => key))).optional(),
    page: pageInput,
  }),
  run: ({ db: pool, input }): Promise<Page<Invoice> & { ageing: Ageing; paidTwice: Overpaid[] }> =>
    readReport(pool, async (db) => {
      const unpaid = await queryRows<{ id: number; payer: Payer; days: number; balance: Money }>(
        db,
        sql`select d.id, case when d.brand_id is null then 'customers' else 'brands' end as payer,
        ${today()}::text::date - d.day as days, standing.balance::text
      from (select * from invoices d where ${MAY_BE_UNPAID} offset 0) d ${WITH_STANDING} where standing.balance > 0`,
      );
      function among(payer: Payer | null | undefined, age: Age | "all" | null | undefined): typeof unpaid {
        const { from = null, to = null } = AGES.find(({ key }) => key === age) ?? {};
        return unpaid.filter(
          (row) =>
            row.payer === (payer ?? row.payer) &&
            row.days >= (from ?? row.days) &&
            row.days <= (to ?? row.days),
        );
      }
      function agesOf(payer: Payer): Ageing[Payer] {
        const sums = [...AGES.map(({ key }) => key), "all" as const].map((age) => {
          const rows = among(payer, age);
          return [age, { count: rows.length, amount: add(rows.map(({ balance }) => balance)) }];
        });
        return Object.fromEntries(sums);
      }
      const ids = among(input.payer, input.age).map(({ id }) => id);
      const page = await readPage(input.page, ids.length, (paging) =>
        selectInvoices(db, sql`id = any (${idArray(ids)})`, sql`d.id`, paging),
      );
      return {
        ...page,
        paidTwice: await readPaidTwice(db),
        ageing: { customers: agesOf("customers"), brands: agesOf("brands") },
      };
    }),
});

export type UnbilledJob = {
  callId: number;
  callNumber: string | null;
  customerName: string;
  engineer: string | null;
  day: Day;
  paid: Money;
  billed: Money;
  /** Paid less billed. After a credit note it is a refund that is due. */
  over: Money;
  credited: boolean;
};

/** Closed calls, since billing's start day, that were paid more than they were billed. Oldest first. */
export const listUnbilledJobs = query({
  ...ACCOUNTS,
  input: z.object({ page: pageInput }),
  run: ({ db: pool, input }): Promise<Page<UnbilledJob> & { amount: Money }> =>
    readReport(pool, async (db) => {
      const jobs = sql`(select * from calls where id = any (${OPEN.calls}) offset 0) calls, lateral (
        select sum(${SIGN} * total) as net, bool_or(${SIGN} < 0) as credited from invoices i where call_id = calls.id
      ) billed
      where closed and deleted_at is null and collected > coalesce(net, 0) and coalesce(gd_date, call_date) >= ${START_DAY}`;
      const over = sql`collected - coalesce(net, 0)`;
      const [{ total, amount } = { total: 0, amount: "0.00" }] = await queryRows<{
        total: number;
        amount: Money;
      }>(
        db,
        sql`select count(*)::integer as total, coalesce(sum(${over}), 0.00)::text as amount from ${jobs}`,
      );
      const page = await readPage(input.page, total, (paging) =>
        queryJson<UnbilledJob>(
          db,
          sql`select calls.id as "callId", call_number as "callNumber", customer_name as "customerName",
          engineer_label(engineer_id) as engineer, coalesce(gd_date, call_date) as day, collected::text as paid,
          coalesce(net, 0.00)::text as billed, (${over})::text as over, coalesce(credited, false) as credited
        from ${jobs} order by day, calls.id ${paging}`,
        ),
      );
      return { ...page, amount };
    }),
});
