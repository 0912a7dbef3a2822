"use server";

import { decideRequest, deleteRequest } from "@/lib/service/requests/decide-request";
import { type Outcome, perform } from "@/lib/web/action";

export async function rejectRequestAction(id: number): Promise<Outcome<unknown>> {
  return perform(decideRequest, { id, status: "Rejected" });
}

export async function deleteRequestAction(id: number): Promise<Outcome<void>> {
  return perform(deleteRequest, { id });
}
