import { Refusal } from "@/lib/platform/access/refusal";
import { excerpt, type Table } from "./table";

const named = ({ sheet }: Table): string => `The sheet "${excerpt(sheet ?? "")}"`;

/** A sheet's fault refuses the file only once that sheet is chosen. */
export function checkSheet(table: Table): void {
  if (!table.fault) return;
  const { kind, message } = table.fault.problem;
  throw new Refusal(kind === "tooLarge" ? kind : "invalid", `${named(table)} cannot be read. ${message}`);
}

export function notImported(table: Table): string {
  return `${named(table)} was not imported${table.fault ? `, and cannot be read. ${table.fault.message}` : "."}`;
}
