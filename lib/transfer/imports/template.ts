import { ALL_FIELDS, fieldInfo, isWritable } from "@/lib/service/calls/fields";

/** A CSV file of every heading that can be filled, the required ones first. */
export function templateCsv(): string {
  const fields = ALL_FIELDS.filter(isWritable).map(fieldInfo);
  const ordered = [
    ...fields.filter(({ required }) => required),
    ...fields.filter(({ required }) => !required),
  ];
  return `\uFEFF${ordered.map(({ label }) => label).join(",")}\r\n`;
}
