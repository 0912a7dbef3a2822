import { sql } from "drizzle-orm";
import { z } from "zod";
import { queryRows } from "@/db/connection";
import { ACCOUNTS } from "@/lib/money/billing/inputs";
import { pageInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { readPage } from "@/lib/platform/database/read-page";
import type { Page } from "@/lib/values/page";
import type { Estimate } from "./estimate";
import { IS_BILLED, IS_REPLACED, selectEstimates } from "./select-estimates";

const IS_OPEN = sql`not ${IS_BILLED} and not ${IS_REPLACED} and exists (
  select from calls where id = d.call_id and deleted_at is null and case d.state
    when 'waiting' then not closed
    when 'approved' then job_status_id not in (select id from job_statuses where outcome = 'cancelled')
    when 'declined' then d.visiting_charge is not null end)`;

/** Those that wait for an answer or for an invoice, newest first. */
export const listOpenEstimates = query({
  ...ACCOUNTS,
  input: z.object({ page: pageInput }),
  async run({ db, input }): Promise<Page<Estimate>> {
    const [counted] = await queryRows<{ total: number }>(
      db,
      sql`select count(*)::integer as total from estimates d where ${IS_OPEN}`,
    );
    return readPage(input.page, counted?.total ?? 0, (paging) =>
      selectEstimates(db, sql`${IS_OPEN} order by id desc ${paging}`),
    );
  },
});
