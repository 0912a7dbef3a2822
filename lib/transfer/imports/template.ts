import { ALL_FIELDS, fieldInfo, isWritable } from "@/lib/service/calls/fields";
import { columnInfo, ENGINEER_MOBILE } from "./reader/column-fields";

/** A CSV file of every heading that can be filled, the required ones first. */
export function templateCsv(): string {
  const fields = ALL_FIELDS.filter(isWritable).map(fieldInfo);
  const ordered = [
    ...fields.filter(({ required }) => required),
    ...fields.filter(({ required }) => !required),
  ];
  return `\uFEFF${[...ordered, columnInfo(ENGINEER_MOBILE)].map(({ label }) => label).join(",")}\r\n`;
}
