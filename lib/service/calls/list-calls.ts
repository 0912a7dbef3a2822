import { sql } from "drizzle-orm";
import { z } from "zod";
import { idArray } from "@/db/ids";
import { STAFF } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { pageInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import type { Call } from "./call";
import { callFilterInput } from "./filter";
import { findPage } from "./find-page";
import { catchUpFor, repeatsAmong } from "./repeat-marks";

import { selectCalls } from "./select-calls";
import { orderBy } from "./sort-order";
import { SORTS } from "./sorts";

const CALLS_PER_PAGE = 50;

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
    const wanted = {
      filter,
      order: sort ?? order ?? (actor.role === "admin" ? "gdDate" : "visitDate"),
      offset: (page - 1) * pageSize,
      limit: pageSize,
    };
    const { total, noEngineer, mismatched, ids } = await findPage(db, actor, wanted);
    const onPage = sql`calls.id = any (${idArray(ids)})`;
    const [rows, repeats] = await Promise.all([
      selectCalls(db, actor, onPage, [orderBy(wanted.order)]),
      withRepeats ? repeatsAmong(db, onPage) : undefined,
    ]);
    return {
      calls: rows.map((call) => (repeats?.has(call.id) ? { ...call, repeat: true } : call)),
      page,
      pageSize,
      total,
      totalPages: Math.ceil(total / pageSize),
      badges:
        hasDuty(actor, "cash") || hasDuty(actor, "accounts") ? { noEngineer, mismatched } : { noEngineer },
    };
  },
});
