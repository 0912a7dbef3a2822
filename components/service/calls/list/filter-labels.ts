import type { Desk } from "@/components/client/desk";

export const QUICK_FILTERS = [
  { key: "noEngineer", label: "Engineer Not Assigned" },
  { key: "followUp", label: "FollowUp" },
  { key: "notClosed", label: "Not Close" },
  { key: "noCommissionOw", label: "Commission OW" },
  { key: "mismatched", label: "Amount Missmatched" },
  { key: "repeat", label: "Repeat Repair" },
  { key: "dueSoon", label: "Due within 4 hours" },
  { key: "overdue", label: "Past due" },
] as const;

export const DROPDOWN_FILTERS = [
  { key: "jobStatusId", choices: "jobStatus", label: "Job Status" },
  { key: "engineerId", choices: "engineer", label: "Engineer" },
  { key: "teamLeaderId", choices: "teamLeader", label: "Team Leader" },
  { key: "brandId", choices: "brand", label: "Brand" },
  { key: "warrantyId", choices: "warranty", label: "Warranty Terms" },
  { key: "serviceTypeId", choices: "serviceType", label: "Service Type" },
  { key: "productId", choices: "product", label: "Product" },
] as const;

export const RANGE_FILTERS = [
  { from: "callFrom", to: "callTo", label: "Call Date" },
  { from: "gdFrom", to: "gdTo", label: "GD Date" },
  { from: "visitFrom", to: "visitTo", label: "Visit Date" },
  { from: "dueFrom", to: "dueTo", label: "Due by" },
] as const;

// These have no control on the list, but a link can set them, and then they show as chips.

export const LINKED_TOGGLES = [
  { key: "closed", label: "Closed" },
  { key: "notCancelled", label: "Not cancelled" },
  { key: "dueMissed", label: "Due time missed" },
  { key: "dueMet", label: "Due time met" },
  { key: "firstVisit", label: "Fixed at first visit" },
  { key: "laterVisit", label: "Took more than one visit" },
  { key: "cameBack", label: "Came back" },
  { key: "gdDateMissing", label: "GD Date missing" },
  { key: "brandPays", label: "Brand pays" },
  { key: "commissionPaid", label: "Commission paid" },
  { key: "commissionUnpaid", label: "Commission unpaid" },
  { key: "noCommission", label: "Commission empty" },
  { key: "outstanding", label: "Cash outstanding" },
  { key: "noCollector", label: "Collected with no engineer" },
] as const;

export const LINKED_CHOICES = [
  { key: "collectedById", choices: "engineer", label: "Collected by" },
  { key: "ratedEngineerId", choices: "engineer", label: "Rated job of" },
] as const;

export const LINKED_RANGES = [
  { from: "followUpFrom", to: "followUpTo", label: "Follow-up Date" },
  { from: "collectedFrom", to: "collectedTo", label: "Collected" },
  { from: "ratedFrom", to: "ratedTo", label: "Rated" },
] as const;

/** Whether an id that is not among the choices must have been deleted. Only admins get the team leaders. */
export const listsAll = (choices: string, { role }: Desk): boolean =>
  choices !== "teamLeader" || role === "admin";
