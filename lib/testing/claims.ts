import { viewClaim } from "@/lib/money/claims/lines";
import { createCall } from "@/lib/service/calls/create-call";
import { fileOf } from "./import-files";
import { importPayout } from "./import-payout";
import { callValues, masterId } from "./records";

/** A warranty call finished on 10 March 2026, for which Voltas owes ₹350. Returns its id. */
export async function aClaim(actor, callNumber, values = {}) {
  const finished = {
    warrantyId: await masterId("warranty", "In Warranty"),
    jobStatusId: await masterId("jobStatus", "Closed"),
    gdDate: "2026-03-10",
    serviceCharge: "350",
  };
  const call = await createCall(actor, { values: await callValues({ callNumber, ...finished, ...values }) });
  return call.id;
}

export const payoutFile = (lines, name = "Voltas.csv", headings = "Call No,Amount,Status") =>
  fileOf([headings, ...lines].join("\n"), name);

/** Imports lines of `number,amount,status` whose amounts have no tax in them. */
export const pay = (actor, lines, answers = {}, name = undefined) =>
  importPayout(actor, payoutFile(lines, name), {
    terms: { gstIncluded: false, tdsTakenOff: false },
    ...answers,
  });

/** Such as `short 50.00`: the claim's state and what it is owed. */
export async function standingOf(actor, id) {
  const { claim } = await viewClaim(actor, { id });
  return `${claim.state} ${claim.owed}`;
}
