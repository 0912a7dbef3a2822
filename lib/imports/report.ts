import type { MasterKind } from "@/lib/calls/fields";
import type { DateOrder } from "./reader/dates";
import type { Rejection } from "./reader/read-row";

export type ListedRow = {
  line: number;
  callNumber: string | null;
  customerName: string;
  contactNumber: string;
};

export type Duplicate = ListedRow & {
  found: "file" | "database" | "bin";
  /** The line that it repeats, when it was found in the file. */
  firstLine: number | null;
};

export type CreatableMaster = Exclude<MasterKind, "engineer">;

/** What an import did, or would do. Rows read = created + duplicates + rejected; repeat customers are among the created. */
export type ImportReport = {
  id: number;
  fileName: string;
  counts: Record<"read" | "created" | "duplicates" | "rejected" | "repeatCustomers" | "warnings", number>;
  dateOrder: DateOrder;
  ignoredColumns: string[];
  createdMasters: Record<CreatableMaster, string[]>;
  duplicates: Duplicate[];
  repeatCustomers: ListedRow[];
  rejected: Rejection[];
  warnings: string[];
};

/** How long a list may be on a screen and in the stored report. The counts are always whole. */
export const LISTED_ROWS = 1000;

export function shortened(report: ImportReport): ImportReport {
  const first = <Item>(items: Item[]): Item[] => items.slice(0, LISTED_ROWS);
  return {
    ...report,
    duplicates: first(report.duplicates),
    repeatCustomers: first(report.repeatCustomers),
    rejected: first(report.rejected),
    warnings: first(report.warnings),
  };
}
