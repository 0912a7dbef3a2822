import { ALL_FIELDS, type CallField, type FieldInfo, fieldInfo } from "@/lib/service/calls/fields";

/** No field of a call: a column of a file that says which of two namesakes the call's engineer is. */
export const ENGINEER_MOBILE = "engineerMobile";

/** What a file's column can hold. */
export type ColumnField = CallField | typeof ENGINEER_MOBILE;

/** In the order of an export, where the mobile comes last so that the older columns keep their places. */
export const COLUMN_FIELDS: ColumnField[] = [...ALL_FIELDS, ENGINEER_MOBILE];

export function columnInfo(field: ColumnField): Pick<FieldInfo, "label" | "apiName" | "kind"> {
  return field === ENGINEER_MOBILE
    ? { label: "Engineer Mobile", apiName: "engineerMobilenumber", kind: "phone" }
    : fieldInfo(field);
}
