import { z } from "zod";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import type { Actor } from "@/lib/platform/access/actor";
import type { CallFilterInput } from "@/lib/service/calls/filter";
import { parameter, toggleParameter } from "../wire";
import { masterLookup } from "./master-ids";

type Parameter = { name: string; toggle?: true; master?: keyof CallChoices };

const PARAMETERS: Record<Exclude<keyof CallFilterInput, "inBin" | "pasted">, Parameter> = {
  number: { name: "number" },
  search: { name: "search" },
  brandId: { name: "brand", master: "brand" },
  jobStatusId: { name: "jobStatus", master: "jobStatus" },
  engineerId: { name: "engineer", master: "engineer" },
  warrantyId: { name: "warrantyTerms", master: "warranty" },
  serviceTypeId: { name: "serviceType", master: "serviceType" },
  productId: { name: "product", master: "product" },
  collectedById: { name: "collectedBy", master: "engineer" },
  teamLeaderId: { name: "teamleaderId", master: "teamLeader" },
  noEngineer: { name: "noEngineer", toggle: true },
  noCommissionOw: { name: "commissionOw", toggle: true },
  notClosed: { name: "notClose", toggle: true },
  closed: { name: "closed", toggle: true },
  notCancelled: { name: "notCancelled", toggle: true },
  repeat: { name: "repeat", toggle: true },
  followUp: { name: "followup", toggle: true },
  mismatched: { name: "amountmissmatched", toggle: true },
  gdDateMissing: { name: "gdDateMissing", toggle: true },
  brandPays: { name: "brandPays", toggle: true },
  commissionPaid: { name: "commissionPaid", toggle: true },
  commissionUnpaid: { name: "commissionUnpaid", toggle: true },
  noCommission: { name: "noCommission", toggle: true },
  callFrom: { name: "startDate" },
  callTo: { name: "endDate" },
  gdFrom: { name: "startGdDate" },
  gdTo: { name: "endGdDate" },
  visitFrom: { name: "startVisitDate" },
  visitTo: { name: "endVisitDate" },
  followUpFrom: { name: "chooseFollowupstartdate" },
  followUpTo: { name: "chooseFollowupenddate" },
  collectedFrom: { name: "startCollectedDate" },
  collectedTo: { name: "endCollectedDate" },
  outstanding: { name: "outstanding", toggle: true },
  noCollector: { name: "noCollector", toggle: true },
  pincode: { name: "pincode" },
  route: { name: "route" },
  dueFrom: { name: "startDueDate" },
  dueTo: { name: "endDueDate" },
  overdue: { name: "overdue", toggle: true },
  dueSoon: { name: "dueSoon", toggle: true },
  dueMissed: { name: "dueMissed", toggle: true },
  dueMet: { name: "dueMet", toggle: true },
  firstVisit: { name: "firstVisit", toggle: true },
  laterVisit: { name: "laterVisit", toggle: true },
  cameBack: { name: "cameBack", toggle: true },
  ratedFrom: { name: "startRatedDate" },
  ratedTo: { name: "endRatedDate" },
  ratedEngineerId: { name: "ratedEngineer", master: "engineer" },
};

export const FILTER_NAMES = Object.fromEntries(
  Object.entries(PARAMETERS).map(([key, { name }]) => [key, name]),
);

export const filterQuery = z.object(
  Object.fromEntries(
    Object.values(PARAMETERS).map(({ name, toggle }) => [name, toggle ? toggleParameter : parameter]),
  ) as Record<never, never>,
);

export async function filterOf(actor: Actor, query: Record<string, unknown>): Promise<CallFilterInput> {
  const idOf = masterLookup(actor);
  const filter: Record<string, unknown> = {};
  for (const [key, { name, master }] of Object.entries(PARAMETERS)) {
    const sent = query[name];
    if (sent !== undefined) filter[key] = master ? await idOf(master, String(sent)) : sent;
  }
  return filter;
}
