import { applyRates } from "@/lib/money/rates/apply-rates";
import { addRate } from "@/lib/money/rates/save-rate";
import { createCall } from "@/lib/service/calls/create-call";
import { RATED_FIELDS } from "@/lib/service/calls/fields";
import { getCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { anActor, callValues, masterId } from "./records";

export const MARCH = { from: "2026-03-01", to: "2026-03-31" };

/** Service Charge, Incentive, Commission IW and Commission OW. */
export const figuresOf = (call) => RATED_FIELDS.map((field) => call[field] && Number(call[field]));

/** An admin's shorthand. Calls are Raju's, in warranty, logged on 1 March and finished on the 3rd. */
export async function ratesDesk() {
  const admin = await anActor("admin");
  const ids = {
    raju: (await anActor("engineer", { name: "Raju" })).id,
    imran: (await anActor("engineer", { name: "Imran" })).id,
    voltas: await masterId("brand", "Voltas"),
    lg: await masterId("brand", "LG"),
    ac: await masterId("product", "Split AC"),
    breakdown: await masterId("serviceType", "Breakdown"),
    iw: await masterId("warranty", "In Warranty"),
    ow: await masterId("warranty", "Out of Warranty"),
    assigned: await masterId("jobStatus", "Engineer Assigned"),
    closed: await masterId("jobStatus", "Closed"),
    cancelled: await masterId("jobStatus", "Cancelled"),
  };
  async function open(values = {}) {
    const usual = { engineerId: ids.raju, warrantyId: ids.iw, jobStatusId: ids.assigned };
    return createCall(admin, { values: await callValues({ ...usual, ...values }) });
  }
  return {
    ...ids,
    admin,
    open,
    finished: (values = {}) => open({ jobStatusId: ids.closed, gdDate: "2026-03-03", ...values }),
    rate: async (values) => (await addRate(admin, { from: "2026-01-01", ...values })).rate,
    edit: ({ id }, changes) => updateCall(admin, { id, changes }),
    read: ({ id }) => getCall(admin, { id }),
    figures: async ({ id }) => figuresOf(await getCall(admin, { id })),
    apply: () => applyRates(admin, MARCH),
  };
}
