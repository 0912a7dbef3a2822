// Safe in the browser.

import type { AskPartDeed, Deed, LateReason, ReportTexts } from "@/lib/field/job-events/job-event";
import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";

export const DECISIONS = ["finish", "report", "leave"] as const;
export type Decision = (typeof DECISIONS)[number];

/** `counted` says that a payment, a fit or its taking back is in its ledger already, or a bill or estimate on the call. */
export type LateLine = {
  id: number;
  key: string;
  at: Instant;
  reason: LateReason;
  deed: Deed;
  counted: boolean;
};

/** All that one engineer sent for one call, and that waits for the office. */
export type LateWork = {
  /** Its first line's. */
  id: number;
  /** Changes with the call, and with each line that joins. */
  stamp: string;
  label: string;
  engineerId: number | null;
  engineerName: string;
  lines: LateLine[];
  /** In words, his bills and payments that are not among the lines, since they went straight in. */
  alsoOnCall: string[];
  /** As it is now. Null once it is erased. */
  call: {
    id: number;
    engineerName: string | null;
    status: string;
    inBin: boolean;
    closed: boolean;
    visitDate: Day | null;
    texts: ReportTexts;
  } | null;
  decisions: Decision[];
};

/** Where he wrote a field twice, the later stands. */
export const reportIn = (lines: LateLine[]): ReportTexts =>
  Object.assign({}, ...lines.map(({ deed }) => deed.kind === "report" && deed.changes));

export const requestsIn = (lines: LateLine[]): (LateLine & { deed: AskPartDeed })[] =>
  lines.flatMap(({ deed, ...line }) => (deed.kind === "askPart" ? { ...line, deed } : []));

/** His last outcome, if that finished the job. */
export function finishIn(lines: LateLine[]): LateLine | undefined {
  const last = lines.findLast(({ deed }) => deed.kind === "step");
  return last?.deed.kind === "step" && last.deed.step === "done" ? last : undefined;
}
