import { storeRequest } from "@/lib/service/requests/store-request";
import { testDb } from "./database";
import { masterId, newPhone } from "./records";

/** Stores a Pending call request, and returns its id and mobile. */
export async function aRequest(values = {}) {
  const request = {
    name: "Imran Ali",
    mobile: newPhone(),
    serviceTypeId: await masterId("serviceType", "Breakdown"),
    submissionKey: crypto.randomUUID(),
    ...values,
  };
  return { ...(await storeRequest(await testDb(), request)), mobile: request.mobile };
}
