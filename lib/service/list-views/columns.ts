// Safe in the browser.

/** The columns that a person can show or hide, and the customer's, which always shows. */
export const COLUMN_KEYS = [
  "customer",
  "mobile",
  "callNumber",
  "brand",
  "status",
  "engineer",
  "visitDate",
  "gdDate",
  "followUp",
  "warranty",
  "serviceType",
  "pincode",
  "route",
  "product",
  "visit",
  "age",
  "due",
] as const;

export type ColumnKey = (typeof COLUMN_KEYS)[number];

/** The specified columns, in their order. */
export const STANDARD_COLUMNS: Record<"admin" | "teamLeader", ColumnKey[]> = {
  admin: ["customer", "mobile", "callNumber", "brand", "status", "engineer", "gdDate", "followUp"],
  teamLeader: [
    "visitDate",
    "callNumber",
    "brand",
    "customer",
    "mobile",
    "route",
    "product",
    "warranty",
    "status",
    "engineer",
    "serviceType",
  ],
};

/** One spelling for each choice, so that two can be compared. Names that it does not know are dropped. */
export function tidyColumns(names: readonly string[]): ColumnKey[] {
  return COLUMN_KEYS.filter((key) => key === "customer" || names.includes(key));
}
