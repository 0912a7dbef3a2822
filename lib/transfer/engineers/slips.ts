import Papa from "papaparse";
import type { Slip } from "./roster";

export function slipMessage({ name, phone, password }: Slip, address: string): string {
  return [
    `${name}, your jobs are at ${address}`,
    `Mobile: ${phone}`,
    `First password: ${password}`,
    "You will be asked to choose your own password.",
  ].join("\n");
}

export function slipsCsv(slips: Slip[], address: string): string {
  const fields = ["Name", "Mobile", "First password", "Sign in at"];
  const data = slips.map(({ name, phone, password }) => [name, phone, password, address]);
  return `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: true })}\r\n`;
}
