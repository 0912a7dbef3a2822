import type { SignedIn } from "@/lib/platform/access/actor";

/** Whose call screens these are. Both roles share the screens, at different addresses. */
export type Desk = { role: "admin" | "teamLeader"; id: number; duties?: SignedIn["duties"] };

export function deskOf({ role, id, duties }: SignedIn): Desk {
  return role === "admin" ? { role, id } : { role: "teamLeader", id, duties };
}

export type DeskPaths = {
  list: string;
  add: string;
  requests: string;
  board: string;
  coverage: string;
  contracts: string;
  edit: (callId: number) => string;
  jobSheet: (callId: number) => string;
};

export function deskPaths({ role, id }: Desk): DeskPaths {
  if (role === "admin") {
    return {
      list: "/admin/manage-calldetails",
      add: "/admin/add-calldetails",
      requests: "/admin/call-requests",
      board: "/admin/board",
      coverage: "/admin/coverage",
      contracts: "/admin/contracts",
      edit: (callId) => `/admin/calldetails/edit-calldetails/${callId}`,
      jobSheet: (callId) => `/admin/job-sheet/${callId}`,
    };
  }
  return {
    list: `/teamleader/dashboard/${id}`,
    add: `/teamleader/add-calldetails/${id}`,
    requests: `/teamleader/call-requests/${id}`,
    board: `/teamleader/board/${id}`,
    coverage: `/teamleader/coverage/${id}`,
    contracts: `/teamleader/contracts/${id}`,
    edit: (callId) => `/teamleader/edit-calldetails/${id}/${callId}`,
    jobSheet: (callId) => `/teamleader/job-sheet/${id}/${callId}`,
  };
}

export const contractPath = (desk: Desk, id: number): string => `${deskPaths(desk).contracts}?contract=${id}`;

/** Opens the sale's form on the appliance and customer of this call. */
export const sellContractPath = (desk: Desk, callId: number): string =>
  `${deskPaths(desk).contracts}?sell=${callId}`;

/** Only admins can open it. */
export const customerPath = (mobile: string): string => `/admin/customer-management/${mobile}`;

export function partTwoPath(callId: number): string {
  return `/admin/call-details/part2/${callId}`;
}
