import { ALL_FIELDS, type CallField, type FieldInfo, fieldInfo } from "@/lib/service/calls/fields";

/** No field of a call: a column of a file that says which of two namesakes the call's engineer is. */
export const ENGINEER_MOBILE = "engineerMobile";

/** What a file's column can hold. */
export type ColumnField = CallField | typeof ENGINEER_MOBILE;

/** In the order of an export. The mobile follows Part II, so that every column keeps its place as fields are added. */
export const COLUMN_FIELDS: ColumnField[] = ALL_FIELDS.flatMap((field) =>
  field === "commissionDate" ? [field, ENGINEER_MOBILE] : [field],
);

export function columnInfo(field: ColumnField): Pick<FieldInfo, "label" | "apiName" | "kind"> {
  return field === ENGINEER_MOBILE
    ? { label: "Engineer Mobile", apiName: "engineerMobilenumber", kind: "phone" }
    : fieldInfo(field);
}
