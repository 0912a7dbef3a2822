import type { MasterKind } from "@/lib/directory/masters/master";
import type { StatusOutcome } from "@/lib/directory/masters/outcome";
import type { WritableField } from "@/lib/service/calls/fields";
import type { Mode } from "./choices";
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

/** A field of a known call that the file has another value for, or that follows from one. */
export type Change = {
  line: number;
  callNumber: string;
  field: WritableField;
  from: string | null;
  /** Blank for a GD date that reopening or cancelling empties. */
  to: string;
  /** Why the call keeps its own value: the change would reopen it, or staff have edited the field. */
  held: "closed" | "edited" | null;
};

export type Sample = { line: number } & Record<WritableField, string | null>;

export type StatusAnswer = { name: string; closes?: boolean; outcome?: StatusOutcome };

/** What an import did, or would do. Rows read = created + updated + duplicates + rejected; repeat customers are among the created. */
export type ImportReport = {
  id: number;
  fileName: string;
  counts: Record<
    "read" | "created" | "updated" | "duplicates" | "rejected" | "repeatCustomers" | "warnings",
    number
  >;
  mode: Mode;
  /** How many fields change, and how many are held back for each reason. */
  changeCounts: Record<"made" | "closed" | "edited", number>;
  changes: Change[];
  /** Every rejected line, however many there are, grouped by its reason. */
  rejectedLines: { reason: string; lines: number[] }[];
  dateOrder: DateOrder;
  ignoredColumns: string[];
  createdMasters: Record<CreatableMaster, string[]>;
  duplicates: Duplicate[];
  repeatCustomers: ListedRow[];
  rejected: Rejection[];
  warnings: string[];
};

export type ImportPreview = ImportReport & {
  samples: Sample[];
  /** Roughly how long everyone else would wait for the commit. Zero where they do not. */
  waitSeconds: number;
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
