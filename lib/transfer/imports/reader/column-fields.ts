import { ALL_FIELDS, type CallField, type FieldInfo, fieldInfo } from "@/lib/service/calls/fields";

/** No field of a call: a column of a file that says which of two namesakes the call's engineer is. */
export const ENGINEER_MOBILE = "engineerMobile";

/** Says whether the row's Actual Receive is an Amount or a Code. */
export const ACTUAL_KIND = "actualKind";

type ColumnInfo = Pick<FieldInfo, "label" | "apiName" | "kind">;

/** Columns that help to read a call, and are stored in no field of their own. */
const HELPING_COLUMNS = {
  [ENGINEER_MOBILE]: { label: "Engineer Mobile", apiName: "engineerMobilenumber", kind: "phone" },
  [ACTUAL_KIND]: { label: "Actual Receive Is", apiName: "actualKind", kind: "text" },
  alternateNumber: { label: "Alternate Number", apiName: "alternateNumber", kind: "phone" },
  partQuantity: { label: "Part Quantity", apiName: "partQuantity", kind: "count" },
} as const satisfies Record<string, ColumnInfo>;

export type ExportField = CallField | typeof ENGINEER_MOBILE | typeof ACTUAL_KIND;

/** What a file's column can hold. */
export type ColumnField = CallField | keyof typeof HELPING_COLUMNS;

/** Each follows the field that was last when it came, so that every column keeps its place as fields are added. */
const EXPORTED_AFTER: Partial<Record<CallField, ExportField>> = {
  commissionDate: ENGINEER_MOBILE,
  dueAt: ACTUAL_KIND,
};

/** In the order of an export. */
export const EXPORT_FIELDS: ExportField[] = ALL_FIELDS.flatMap((field) => {
  const next = EXPORTED_AFTER[field];
  return next ? [field, next] : [field];
});

export const COLUMN_FIELDS: ColumnField[] = [...EXPORT_FIELDS, "alternateNumber", "partQuantity"];

export function isCallField(field: ColumnField): field is CallField {
  return !(field in HELPING_COLUMNS);
}

export function columnInfo(field: ColumnField): ColumnInfo {
  return isCallField(field) ? fieldInfo(field) : HELPING_COLUMNS[field];
}

export function holdsDates(field: ColumnField): boolean {
  const { kind } = columnInfo(field);
  return kind === "day" || kind === "instant";
}

/** What someone wrote in their own words. It is kept as written, and its pieces are joined. */
export function isProse(field: ColumnField | null): boolean {
  return field === "remarks" || field === "workDone";
}

/** Whether a second column adds to this field, where for any other it would take the first one's place. */
export function takesSeveralColumns(field: ColumnField | null): boolean {
  return field === "address" || field === "alternateNumber" || isProse(field);
}
