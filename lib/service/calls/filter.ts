import { and, type Column, eq, gte, isNotNull, isNull, lte, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { calls, wideText } from "@/db/schema/calls";
import { warranties } from "@/db/schema/masters";
import { repeatMarks } from "@/db/schema/repeats";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";
import type { Actor } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { dayInput, idInput, orEmpty, pincodeInput, textInput } from "@/lib/platform/access/inputs";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Day } from "@/lib/values/day";
import { escapeLike } from "@/lib/values/like";
import { SHORT_TEXT } from "@/lib/values/text";
import { cashCondition } from "./cash-filter";
import { unpaidCommission } from "./commission";
import { dueCondition } from "./due-filter";
import { inPastedList } from "./pasted-list";
import { qualityCondition } from "./quality-filter";
import { MAX_SEARCH_LENGTH, numberCondition, searchCondition } from "./search";

// A cancelled call needs none, unless it has money for a statement.
const GD_DATE_MISSING = sql`${calls.gdDate} is null and (${calls.jobStatusId} not in (${sql.raw(CANCELLATION_IDS)})
  or coalesce(${calls.totalAmount}, ${calls.commissionOw}, ${calls.partAmount}) is not null)`;

const toggle = z.boolean().nullish();
const id = orEmpty(idInput).optional();
const day = orEmpty(dayInput).optional();

export const callFilterInput = z.object({
  search: orEmpty(textInput(MAX_SEARCH_LENGTH)).optional(),
  /** Like `search`, but as one piece, and not in the address, route or pincode. */
  number: orEmpty(textInput(MAX_SEARCH_LENGTH)).optional(),
  /** The key of a pasted column of numbers. */
  pasted: orEmpty(textInput(SHORT_TEXT)).optional(),
  jobStatusId: id,
  engineerId: id,
  teamLeaderId: id,
  brandId: id,
  warrantyId: id,
  serviceTypeId: id,
  productId: id,
  collectedById: id,
  noEngineer: toggle,
  followUp: toggle,
  repeat: toggle,
  notClosed: toggle,
  closed: toggle,
  notCancelled: toggle,
  noCommissionOw: toggle,
  mismatched: toggle,
  gdDateMissing: toggle,
  brandPays: toggle,
  commissionPaid: toggle,
  commissionUnpaid: toggle,
  noCommission: toggle,
  outstanding: toggle,
  noCollector: toggle,
  callFrom: day,
  callTo: day,
  gdFrom: day,
  gdTo: day,
  visitFrom: day,
  visitTo: day,
  followUpFrom: day,
  followUpTo: day,
  collectedFrom: day,
  collectedTo: day,
  pincode: orEmpty(pincodeInput).optional(),
  /** Whatever its case and spaces. */
  route: orEmpty(textInput(SHORT_TEXT)).optional(),
  dueFrom: day,
  dueTo: day,
  /** Open, and past its Due by. */
  overdue: toggle,
  /** Open, and due within four hours. With `overdue`, either will do. */
  dueSoon: toggle,
  /** Finished after its Due by, or still open after it. */
  dueMissed: toggle,
  /** Finished by its Due by. */
  dueMet: toggle,
  firstVisit: toggle,
  laterVisit: toggle,
  /** A later call repeats it. */
  cameBack: toggle,
  ratedFrom: day,
  ratedTo: day,
  /** Whose job it was when it was rated. */
  ratedEngineerId: id,
  inBin: toggle,
});

export type CallFilterInput = z.input<typeof callFilterInput>;
export type CallFilter = z.output<typeof callFilterInput>;

/** The pattern changes no result, but finds the likely calls by search's index. */
function routeCondition(route: string): SQL {
  const words = route.split(/\s+/).map(escapeLike);
  return sql`${wideText} like lower(${`%${words.join("%")}%`}) and btrim(name_key(${calls.route})) = name_key(${route})`;
}

function visibleTo(actor: Actor, inBin: boolean): SQL {
  if (inBin && actor.role !== "admin") throw new Refusal("forbidden", "Only an admin can open the bin");
  if (inBin) return isNotNull(calls.deletedAt);
  if (actor.role === "guest") return sql`false`;
  if (actor.role === "engineer") return sql`${isNull(calls.deletedAt)} and ${eq(calls.engineerId, actor.id)}`;
  return isNull(calls.deletedAt);
}

const HAS_COMMISSION = sql`num_nonnulls(${calls.commissionOw}, ${calls.commissionIw}) > 0`;

const is = (column: Column) => (value: string | number) => eq(column, value);
const from = (column: Column) => (day: Day) => gte(column, day);
const to = (column: Column) => (day: Day) => lte(column, day);

type Conditions = { [Key in keyof CallFilter]: (value: NonNullable<CallFilter[Key]>) => SQL | undefined };

/** The filters that stand alone. Those on cash, due times and quality depend on each other. */
const CONDITIONS: Conditions = {
  search: searchCondition,
  number: numberCondition,
  pasted: inPastedList,
  // The second half follows from the first, and lets the list's indexes skip the open calls or the closed ones.
  jobStatusId: (id) =>
    sql`${calls.jobStatusId} = ${id} and ${calls.closed} = (select closes_call from job_statuses where id = ${id})`,
  engineerId: is(calls.engineerId),
  teamLeaderId: is(calls.teamLeaderId),
  brandId: is(calls.brandId),
  warrantyId: is(calls.warrantyId),
  serviceTypeId: is(calls.serviceTypeId),
  productId: is(calls.productId),
  noEngineer: () => isNull(calls.engineerId),
  followUp: () => isNotNull(calls.followUpDate),
  repeat: () => sql`${calls.id} in (select call_id from ${repeatMarks} where is_repeat)`,
  notClosed: () => sql`not ${calls.closed}`,
  closed: () => sql`${calls.closed}`,
  notCancelled: () => sql`${calls.jobStatusId} not in (${sql.raw(CANCELLATION_IDS)})`,
  noCommissionOw: () => isNull(calls.commissionOw),
  mismatched: () => sql`${calls.mismatched}`,
  gdDateMissing: () => GD_DATE_MISSING,
  brandPays: () => sql`${calls.warrantyId} in (select id from ${warranties} where brand_pays)`,
  commissionPaid: () =>
    sql`${HAS_COMMISSION} and ${calls.commissionDate} is not null and ${unpaidCommission} is null`,
  commissionUnpaid: () => sql`${unpaidCommission} is not null`,
  noCommission: () => sql`not ${HAS_COMMISSION}`,
  callFrom: from(calls.callDate),
  callTo: to(calls.callDate),
  gdFrom: from(calls.gdDate),
  gdTo: to(calls.gdDate),
  visitFrom: from(calls.visitDate),
  visitTo: to(calls.visitDate),
  followUpFrom: from(calls.followUpDate),
  followUpTo: to(calls.followUpDate),
  pincode: is(calls.pincode),
  route: routeCondition,
};

function checkDuties(actor: Actor, filter: CallFilter): void {
  if (filter.outstanding && !hasDuty(actor, "cash"))
    throw new Refusal("forbidden", "Seeing outstanding cash takes the cash duty");
  const byCommission = filter.commissionPaid || filter.commissionUnpaid || filter.noCommission;
  if (byCommission && !hasDuty(actor, "accounts"))
    throw new Refusal("forbidden", "Only admins and accounts can see commissions");
}

/** The calls that this actor may see and this filter keeps. Every list, count and export starts here. */
export function callCondition(actor: Actor, filter: CallFilter = {}): SQL {
  checkDuties(actor, filter);
  return and(
    visibleTo(actor, filter.inBin ?? false),
    ...Object.entries(filter).map(([key, value]) =>
      value ? CONDITIONS[key as keyof CallFilter]?.(value as never) : undefined,
    ),
    cashCondition(filter),
    dueCondition(filter),
    qualityCondition(filter),
  ) as SQL;
}
