import fs from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { PASSWORD } from "./engineer";
import type { Server } from "./server";

export const RAVI = { role: "engineer", login: "9830000001", password: PASSWORD };

/** Adds the brand, product and engineer that `callBody` names. Ravi's id is 1. */
export async function addMasters(server: Server) {
  for (const [route, body] of Object.entries({
    "brandsadd/create": { brandname: "Voltas" },
    "productsadd/create": { productname: "Split AC" },
    "enginnerdetails/create": {
      engineername: "Ravi Das",
      engineerMobilenumber: RAVI.login,
      password: RAVI.password,
    },
  })) {
    expect((await server.api("POST", route, { body })).status).toBe(201);
  }
}

const callBody = (number: number, values: object = {}) => ({
  callDate: "2025-04-01",
  callNumber: `C-${number}`,
  brandName: "Voltas",
  customerName: "Asha Banerjee",
  contactNumber: String(9_000_000_000 + number),
  productsName: "Split AC",
  warrantyTerms: "AMC",
  serviceType: "Breakdown",
  jobStatus: "Engineer Assigned",
  engineer: "1",
  ...values,
});

export const addCall = (server: Server, number: number, values?: object) =>
  server.api("POST", "calldetails/create", { body: callBody(number, values) });

export const callCount = async (server: Server) =>
  (await server.api("GET", "calldetails/get?limit=1")).body.totalRecords;

/** Writes a portal's dump of new calls, each for a new customer of a new brand, and returns its path. */
export function dumpFile(server: Server, rows: number) {
  const lines = Array.from(
    { length: rows },
    (_, at) => `D-${at},03/04/2025,Daikin,Imran Ali,${8_000_000_000 + at},Split AC,AMC,Service,Open`,
  );
  const file = path.join(server.dataDir, "dump.csv");
  const header = "Call No,Call Date,Brand,Customer,Mobile,Product,Warranty,Call Type,Status";
  fs.writeFileSync(file, [header, ...lines].join("\n"));
  return file;
}

export function uploadDump(server: Server, file: string) {
  const body = new FormData();
  body.set("file", new File([fs.readFileSync(file)], path.basename(file)));
  return server.api("POST", "calldetails/uploadexcel", { body });
}
