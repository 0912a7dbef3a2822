import { and, inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { readStatuses, type Status } from "@/lib/directory/masters/statuses";
import { type Actor, STAFF } from "@/lib/platform/access/actor";
import { textInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { SHORT_TEXT } from "@/lib/values/text";
import type { CallValues } from "./call";
import { callCondition } from "./filter";
import { anyWholeNumber, isIndexed, searchCondition } from "./search";
import { masterName } from "./select-calls";
import { orderBy, unindexed } from "./sort-order";

const SHOWN = 7;
/** One more than is shown tells whether there are more, without counting. */
const WANTED = SHOWN + 1;
/** How many calls from the top of the list are read before the search's index is asked. */
export const RECENT_CALLS = 3000;

const OPEN_AND_NEWEST = orderBy("gdDate");

export type FoundCall = Pick<
  CallValues,
  "callNumber" | "callDate" | "customerName" | "contactNumber" | "address" | "route" | "pincode"
> & { id: number; closed: boolean; status: string | null; engineer: string | null };

export type FoundCalls = {
  calls: FoundCall[];
  more: boolean;
  /** The words were too short for the index, and older calls were not read. */
  recentOnly: boolean;
  statuses: Status[];
};

/** Finds by the condition's own index and sorts.  */
function firstOf(db: Db, where: SQL | undefined): Promise<FoundCall[]> {
  const ids = db.select({ id: calls.id }).from(calls).where(where).orderBy(unindexed("gdDate")).limit(WANTED);
  return describe(db, inArray(calls.id, ids));
}

function describe(db: Db, where: SQL): Promise<FoundCall[]> {
  return db
    .select({
      id: calls.id,
      callNumber: calls.callNumber,
      callDate: calls.callDate,
      customerName: calls.customerName,
      contactNumber: calls.contactNumber,
      address: calls.address,
      route: calls.route,
      pincode: calls.pincode,
      closed: calls.closed,
      status: masterName("jobStatusId"),
      engineer: masterName("engineerId"),
    })
    .from(calls)
    .where(where)
    .orderBy(OPEN_AND_NEWEST);
}

/** Common words fill the result from the top of the list, where the index would fetch every call that has them. */
function amongRecent(db: Db, actor: Actor, search: string): Promise<FoundCall[]> {
  const top = sql`select id, closed, gd_date, call_date, call_number, contact_number, search_text,
    address, route, pincode from ${calls} where ${callCondition(actor)} order by ${OPEN_AND_NEWEST} limit ${RECENT_CALLS}`;
  const ids = sql`select id from (${top}) calls where ${searchCondition(search)}
    order by ${OPEN_AND_NEWEST} limit ${WANTED}`;
  return describe(db, sql`${calls.id} in (${ids})`);
}

async function hasOlderCalls(db: Db, actor: Actor): Promise<boolean> {
  const visible = db.select({ id: calls.id }).from(calls).where(callCondition(actor));
  return (await visible.offset(RECENT_CALLS).limit(1)).length > 0;
}

/** The few calls most likely meant: a whole call number or mobile first, then open calls, then the newest. */
export const findCalls = query({
  roles: STAFF,
  input: z.object({ search: textInput(SHORT_TEXT) }),
  async run({ db, actor, input: { search } }): Promise<FoundCalls> {
    const [exact, recent, statuses] = await Promise.all([
      firstOf(db, and(callCondition(actor), anyWholeNumber([search]))),
      amongRecent(db, actor, search),
      readStatuses(db),
    ]);
    const needsOlder = recent.length < WANTED && exact.length < WANTED && (await hasOlderCalls(db, actor));
    const matching =
      needsOlder && isIndexed(search) ? await firstOf(db, callCondition(actor, { search })) : recent;
    const found = [...exact, ...matching.filter(({ id }) => !exact.some((call) => call.id === id))];
    return {
      calls: found.slice(0, SHOWN),
      more: found.length > SHOWN,
      recentOnly: needsOlder && !isIndexed(search),
      statuses,
    };
  },
});
