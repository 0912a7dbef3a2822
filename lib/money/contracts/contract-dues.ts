import { sql } from "drizzle-orm";
import { z } from "zod";
import { queryJson, queryRows, readReport } from "@/db/connection";
import { NEXT_STEP, WITH_MONEY } from "@/lib/money/billing/contract-standing";
import { ACCOUNTS } from "@/lib/money/billing/inputs";
import { OPEN } from "@/lib/money/billing/open-accounts";
import { NUMBER } from "@/lib/money/payments/sold-contract";
import { pageInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { readPage } from "@/lib/platform/database/read-page";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { Page } from "@/lib/values/page";

export type OpenContract = Record<"price" | "paid" | "due", Money> & {
  id: number;
  number: string;
  name: string;
  /** When it was sold. */
  day: Day;
  /** `toCredit`: it is cancelled, and its invoice still asks for money. */
  next: "toBill" | "toCollect" | "toRefund" | "toCredit";
};

/** The contracts whose money needs something that the unpaid bills do not show. Oldest first. `due` is what they owe. */
export const listContractDues = query({
  ...ACCOUNTS,
  input: z.object({ page: pageInput }),
  run: ({ db: pool, input }): Promise<Page<OpenContract> & { due: Money }> =>
    readReport(pool, async (db) => {
      const open = sql`(
        select c.id, ${NUMBER} as number, name, sold_on as day, price, paid, due, ${NEXT_STEP} as next
        from contracts c ${WITH_MONEY} where c.id = any (${OPEN.contracts})
      ) open where next is not null`;
      const [{ total, due } = { total: 0, due: "0.00" }] = await queryRows<{ total: number; due: Money }>(
        db,
        sql`select count(*)::integer as total, coalesce(sum(greatest(due, 0.00)), 0.00)::text as due from ${open}`,
      );
      const page = await readPage(input.page, total, (paging) =>
        queryJson<OpenContract>(
          db,
          sql`select id, number, name, day, price::text, paid::text, due::text, next from ${open} order by day, id ${paging}`,
        ),
      );
      return { ...page, due };
    }),
});
