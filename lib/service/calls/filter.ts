import { and, type Column, eq, gte, isNotNull, isNull, lte, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { calls, placeText } from "@/db/schema/calls";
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

const when = (on: unknown, condition: SQL): SQL | undefined => (on ? condition : undefined);

const equals = (column: Column, value?: number | string | null): SQL | undefined =>
  when(value, eq(column, value));

const within = (column: Column, from?: Day | null, to?: Day | null): SQL | undefined =>
  and(from ? gte(column, from) : undefined, to ? lte(column, to) : undefined);

/** The pattern changes no result, but finds the likely calls by search's index. */
function routeCondition(route: string): SQL {
  const words = route.split(/\s+/).map(escapeLike);
  return sql`${placeText} like lower(${`%${words.join("%")}%`}) and btrim(name_key(${calls.route})) = name_key(${route})`;
}

function visibleTo(actor: Actor, inBin: boolean): SQL {
  if (inBin && actor.role !== "admin") throw new Refusal("forbidden", "Only an admin can open the bin");
  if (inBin) return isNotNull(calls.deletedAt);
  if (actor.role === "guest") return sql`false`;
  if (actor.role === "engineer") return sql`${isNull(calls.deletedAt)} and ${eq(calls.engineerId, actor.id)}`;
  return isNull(calls.deletedAt);
}

function commissionCondition(actor: Actor, filter: CallFilter): SQL | undefined {
  const filled = sql`num_nonnulls(${calls.commissionOw}, ${calls.commissionIw}) > 0`;
  const condition = and(
    when(
      filter.commissionPaid,
      sql`${filled} and ${calls.commissionDate} is not null and ${unpaidCommission} is null`,
    ),
    when(filter.commissionUnpaid, sql`${unpaidCommission} is not null`),
    when(filter.noCommission, sql`not ${filled}`),
  );
  if (condition && !hasDuty(actor, "accounts"))
    throw new Refusal("forbidden", "Only admins and accounts can see commissions");
  return condition;
}

/** The calls that this actor may see and this filter keeps. Every list, count and export starts here. */
export function callCondition(actor: Actor, filter: CallFilter = {}): SQL {
  if (filter.outstanding && !hasDuty(actor, "cash"))
    throw new Refusal("forbidden", "Seeing outstanding cash takes the cash duty");
  return and(
    visibleTo(actor, filter.inBin ?? false),
    filter.search ? searchCondition(filter.search) : undefined,
    filter.number ? numberCondition(filter.number) : undefined,
    filter.pasted ? inPastedList(filter.pasted) : undefined,
    equals(calls.jobStatusId, filter.jobStatusId),
    // Follows from the status, and lets the list's indexes skip the open calls or the closed ones.
    when(
      filter.jobStatusId,
      sql`${calls.closed} = (select closes_call from job_statuses where id = ${filter.jobStatusId})`,
    ),
    equals(calls.engineerId, filter.engineerId),
    equals(calls.teamLeaderId, filter.teamLeaderId),
    equals(calls.brandId, filter.brandId),
    equals(calls.warrantyId, filter.warrantyId),
    equals(calls.serviceTypeId, filter.serviceTypeId),
    equals(calls.productId, filter.productId),
    when(filter.noEngineer, isNull(calls.engineerId)),
    when(filter.followUp, isNotNull(calls.followUpDate)),
    when(filter.repeat, sql`${calls.id} in (select call_id from ${repeatMarks} where is_repeat)`),
    when(filter.notClosed, sql`not ${calls.closed}`),
    when(filter.closed, sql`${calls.closed}`),
    when(filter.notCancelled, sql`${calls.jobStatusId} not in (${sql.raw(CANCELLATION_IDS)})`),
    when(filter.noCommissionOw, isNull(calls.commissionOw)),
    when(filter.mismatched, sql`${calls.mismatched}`),
    when(filter.gdDateMissing, GD_DATE_MISSING),
    when(filter.brandPays, sql`${calls.warrantyId} in (select id from ${warranties} where brand_pays)`),
    commissionCondition(actor, filter),
    cashCondition(filter),
    within(calls.callDate, filter.callFrom, filter.callTo),
    within(calls.gdDate, filter.gdFrom, filter.gdTo),
    within(calls.visitDate, filter.visitFrom, filter.visitTo),
    within(calls.followUpDate, filter.followUpFrom, filter.followUpTo),
    equals(calls.pincode, filter.pincode),
    filter.route ? routeCondition(filter.route) : undefined,
    dueCondition(filter),
    qualityCondition(filter),
  ) as SQL;
}
