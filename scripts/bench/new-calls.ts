import Papa from "papaparse";
import { type DemoCall, generateCalls } from "@/lib/demo/generate-calls";
import { ENGINEERS } from "@/lib/demo/vocabulary";
import { today } from "@/lib/platform/settings/today";
import { ALL_FIELDS, CALL_FIELDS, isMasterField, isWritable } from "@/lib/service/calls/fields";
import type { App } from "./app";
import { CALLS_A_DAY } from "./centre";

export const FILE_FIELDS = ALL_FIELDS.filter(isWritable);

/** Each field of a generated call as a file would hold it: masters by name. */
export type NamedCall = Record<(typeof FILE_FIELDS)[number], string | null> & { closed: boolean };

let filesMade = 0;

/** Invented calls whose numbers and mobiles no centre has yet. */
export function newCalls(count: number): NamedCall[] {
  const names = ["", ...ENGINEERS];
  const idOf = (_kind: string, name: string): number => {
    if (!names.includes(name)) names.push(name);
    return names.indexOf(name);
  };
  const plan = {
    count,
    days: Math.ceil(count / CALLS_A_DAY),
    lastDay: today(),
    seed: 2,
    neverFinished: 0.018,
  };
  const ids = { of: idOf, engineers: ENGINEERS.map((_, index) => index + 1), teamLeaders: [1] };
  const prefix = `${Date.now().toString(36)}-`;
  const mobileStart = String(600 + filesMade++);

  function named(call: DemoCall): NamedCall {
    const entries = FILE_FIELDS.map((field) => {
      const value = call[field] ?? null;
      return [field, value === null ? null : isMasterField(field) ? names[Number(value)] : String(value)];
    });
    return {
      ...Object.fromEntries(entries),
      closed: call.closed,
      callNumber: prefix + call.callNumber,
      contactNumber: mobileStart + call.contactNumber.slice(3),
    };
  }
  return Array.from(generateCalls(plan, ids), named);
}

/** The import's request, ready to send, so that making the file is not timed. */
export function prepareImport(app: App, calls: NamedCall[]): () => Promise<void> {
  const csv = Papa.unparse({
    fields: FILE_FIELDS.map((field) => CALL_FIELDS[field].label),
    data: calls.map((call) => FILE_FIELDS.map((field) => call[field])),
  });
  const body = new FormData();
  body.set("file", new File([csv], "calls.csv"));
  return async () => {
    const { createdBusinesses } = await app.json<{ createdBusinesses: string[] }>(
      "POST",
      "calldetails/uploadexcel",
      body,
    );
    if (createdBusinesses.length !== calls.length) {
      throw new Error(`${createdBusinesses.length} of ${calls.length} calls were imported`);
    }
  };
}

let saved = 0;

export function addCall(app: App): Promise<unknown> {
  saved++;
  return app.json("POST", "calldetails/create", {
    callNumber: `NEW-${Date.now()}-${saved}`,
    callDate: today(),
    customerName: "Walk-in Customer",
    contactNumber: String(7_000_000_000 + (Date.now() % 100_000) * 10_000 + saved),
    brandName: "LG",
    productsName: "Split AC",
    warrantyTerms: "AMC",
    serviceType: "Service",
    jobStatus: "Open",
  });
}
