import { inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { STAFF } from "@/lib/access/actor";
import { pageInput, wholeNumberInput } from "@/lib/access/inputs";
import { query } from "@/lib/access/operation";
import type { Call } from "./call";
import { countCalls } from "./count-calls";
import { callCondition, callFilterInput } from "./filter";
import { markRepeats } from "./repeats";
import { selectCalls } from "./select-calls";

const CALLS_PER_PAGE = 50;

// Each order ends in the id, so that paging never repeats or drops a row, and each has its index.
const ORDERS: Record<"gdDate" | "visitDate", SQL[]> = {
  gdDate: [sql`closed`, sql`coalesce(gd_date, call_date) desc`, sql`id desc`],
  visitDate: [sql`closed`, sql`visit_order(closed, visit_date)`, sql`id desc`],
};

export type CallPage = {
  calls: Call[];
  page: number;
  pageSize: number;
  total: number;
  totalPages: number;
  /** Counted over all calls, whatever is filtered. Only admins get `mismatched`. */
  badges: { noEngineer: number; mismatched?: number };
};

export const listCalls = query({
  roles: STAFF,
  input: z.object({
    filter: callFilterInput.default({}),
    order: z.enum(["gdDate", "visitDate"]).optional(),
    page: pageInput,
    pageSize: wholeNumberInput(1, 1000).default(CALLS_PER_PAGE),
  }),
  async run({ db, actor, input: { filter, order, page, pageSize } }): Promise<CallPage> {
    const isAdmin = actor.role === "admin";
    const ordering = ORDERS[order ?? (isAdmin ? "gdDate" : "visitDate")];
    const idsOnPage = db
      .select({ id: calls.id })
      .from(calls)
      .where(callCondition(actor, filter))
      .orderBy(...ordering)
      .limit(pageSize)
      .offset((page - 1) * pageSize);
    const [rows, total, noEngineer, mismatched] = await Promise.all([
      selectCalls(db, actor, inArray(calls.id, idsOnPage), ordering),
      countCalls(db, actor, filter),
      countCalls(db, actor, { noEngineer: true }),
      isAdmin ? countCalls(db, actor, { mismatched: true }) : undefined,
    ]);
    return {
      calls: await markRepeats(db, rows),
      page,
      pageSize,
      total,
      totalPages: Math.ceil(total / pageSize),
      badges: mismatched === undefined ? { noEngineer } : { noEngineer, mismatched },
    };
  },
});
