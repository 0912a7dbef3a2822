import { inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { STAFF } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { pageInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import type { Call } from "./call";
import { countEach } from "./count-calls";
import { type CallFilter, callCondition, callFilterInput } from "./filter";
import { catchUpFor } from "./repeat-marks";
import { markRepeats } from "./repeats";
import { selectCalls } from "./select-calls";
import { sortOrder } from "./sort-order";
import { SORTS } from "./sorts";

const CALLS_PER_PAGE = 50;

// Each order ends in the id, so that paging never repeats or drops a row, and each has its index.
const ORDERS: Record<"gdDate" | "visitDate", SQL[]> = {
  gdDate: [sql`closed`, sql`coalesce(gd_date, call_date) desc`, sql`id desc`],
  visitDate: [sql`closed`, sql`visit_order(closed, visit_date)`, sql`id desc`],
};

/** Leading an order with this changes no result, but keeps the planner off the order's index. */
const UNINDEXED = sql`closed::int`;
const QUICKLY_SORTED = 30_000;

/**
 * The planner assumes that matches are spread evenly, and walks the order's index until it has a page. An old
 * month or one customer lies far down that walk, so it is quicker to fetch them by their own index and sort them.
 */
function sortsItsMatches(filter: CallFilter, total: number): boolean {
  const narrowing = Object.entries(filter).some(
    ([key, value]) =>
      value &&
      /^(search|number|pasted|repeat|cameBack|ratedEngineerId|pincode|route|overdue|dueSoon)$|From$|To$/.test(
        key,
      ),
  );
  return narrowing && total <= QUICKLY_SORTED;
}

export type CallPage = {
  calls: Call[];
  page: number;
  pageSize: number;
  total: number;
  totalPages: number;
  /** Counted over all calls, whatever is filtered. `mismatched` goes with the cash and accounts duties. */
  badges: { noEngineer: number; mismatched?: number };
};

export const listCalls = query({
  roles: STAFF,
  input: z.object({
    filter: callFilterInput.default({}),
    order: z.enum(["gdDate", "visitDate"]).optional(),
    /** Takes the place of `order`. It has no index, so it reads every call that the filter keeps. */
    sort: z.enum(SORTS).nullish(),
    withRepeats: z.boolean().default(true),
    page: pageInput,
    pageSize: wholeNumberInput(1, 1000).default(CALLS_PER_PAGE),
  }),
  async run({ db, actor, input: { filter, order, sort, withRepeats, page, pageSize } }): Promise<CallPage> {
    await catchUpFor(db, filter);
    const isAdmin = actor.role === "admin";
    const { total, noEngineer, mismatched } = await countEach(db, actor, {
      total: filter,
      noEngineer: { noEngineer: true },
      mismatched: { mismatched: true },
    });

    const ordering = sort ? sortOrder(sort) : ORDERS[order ?? (isAdmin ? "gdDate" : "visitDate")];
    const offset = (page - 1) * pageSize;
    const idsOnPage = db
      .select({ id: calls.id })
      .from(calls)
      .where(callCondition(actor, filter))
      .orderBy(...(!sort && sortsItsMatches(filter, total) ? [UNINDEXED, ...ordering] : ordering))
      .limit(pageSize)
      .offset(offset);
    const rows = offset < total ? await selectCalls(db, actor, inArray(calls.id, idsOnPage), ordering) : [];
    return {
      calls: withRepeats ? await markRepeats(db, rows) : rows,
      page,
      pageSize,
      total,
      totalPages: Math.ceil(total / pageSize),
      badges:
        hasDuty(actor, "cash") || hasDuty(actor, "accounts") ? { noEngineer, mismatched } : { noEngineer },
    };
  },
});
