import type { MasterKind } from "@/lib/directory/masters/master";
import type { WritableField } from "@/lib/service/calls/fields";
import type { Money } from "@/lib/values/money";
import type { ActualHolds, Mode } from "./choices";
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

/** Why a known call keeps its own value unless the change is accepted. */
export const HOLD_REASONS = {
  typed: "Edited by staff",
  reopens: "The call is closed",
  reopened: "Reopened by staff",
  ahead: "The call is further on here",
  billed: "The brand has been billed for it",
  handedIn: "The cash is already handed in",
  cashDuty: "It takes the cash duty",
  toConfirm: "A payment waits to be confirmed",
  payments: "It is the sum of recorded payments",
  closing: "A closing goes whole or not at all",
  address: "Goes with the address",
  behind: "The file is behind this closed call",
  stranger: "Looks like another customer's call",
  wipesCash: "It would wipe collected cash",
  swapped: "Only day and month are swapped",
};

export type HoldReason = keyof typeof HOLD_REASONS;

/** A field of a known call that the file has another value for, or that follows from one. */
export type Change = {
  line: number;
  callNumber: string;
  field: WritableField;
  from: string | null;
  /** Blank for a GD date that reopening or cancelling empties. */
  to: string;
  /** Set where the call keeps its own value: the change would reopen it, or would replace work done here. */
  held: "closed" | "edited" | null;
  /** Stays set on a change that was accepted. */
  reason: HoldReason | null;
  /** An earlier file of this source had the same value. */
  repeated: boolean;
};

/** One of the file's words, and what it is stored as. An engineer's target is his mobile, or blank for nobody. */
export type ValueMatch = {
  kind: MasterKind;
  written: string;
  rows: number;
  target: string;
  isNew: boolean;
  basis: "memory" | "guess" | null;
};

export type StillOpen = {
  line: number;
  callNumber: string;
  customerName: string;
  gdDate: string | null;
  portalStatus: string;
};

export type Sample = { line: number } & Record<WritableField, string | null>;

/** What an import did, or would do. Rows read = created + updated + duplicates + rejected; repeat customers are among the created. */
export type ImportReport = {
  id: number;
  fileName: string;
  counts: Record<
    "read" | "created" | "updated" | "duplicates" | "rejected" | "repeatCustomers" | "warnings",
    number
  > & {
    /** Automatic updates to customers, where there are any. */
    messages?: number;
  };
  source: string;
  /** The latest call date in the file. */
  newestCall: string | null;
  mode: Mode;
  values: ValueMatch[];
  /** How many fields change, and how many are held back for each reason. */
  changeCounts: Record<"made" | "closed" | "edited", number>;
  changes: Change[];
  /** Finished here, and open in the file. */
  stillOpen: { total: number; rows: StillOpen[] };
  /** What is not yet received on new calls that are already closed. */
  closedCash: { calls: number; amount: Money; settled: boolean; sinceYesterday: Money };
  /** How that column's numbers are read, where it has any. Reports of earlier versions lack it. */
  actualReceive?: { heading: string; holds: ActualHolds } | null;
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
  /** The latest row of any call's history when the preview was made. */
  historySeen: number;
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
