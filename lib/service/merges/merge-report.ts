// Safe in the browser.

import { type CallUse, describeUse } from "@/lib/directory/masters/master";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

/** How many of the calls the call rules change besides. */
export type RuleCounts = Record<"gdDatesFilled" | "gdDatesEmptied" | "tatsRecounted" | "assigned", number>;

/** What a merge would move, or did. */
export type MergeReport = CallUse &
  RuleCounts & {
    /** Such as "3 call requests (2 pending)". */
    others: string[];
    /** What an engineer has collected and not handed in, as Evening cash shows it. */
    cashHeld: Money | null;
  };

const LIST = new Intl.ListFormat("en-IN");

/** "3 calls, 2 collections and ₹500.00 of cash held". */
export function describeMoved(report: MergeReport): string {
  const cash = report.cashHeld ? [`${formatRupees(report.cashHeld)} of cash held`] : [];
  return LIST.format([describeUse(report), ...report.others, ...cash]);
}

/** A sentence for each rule that touches a call. */
export function describeRules(counts: RuleCounts, tense: "will" | "did"): string[] {
  const sentences: [count: number, will: string, did: string][] = [
    [counts.gdDatesFilled, "with no GD date will get today's", "got today's GD date"],
    [counts.gdDatesEmptied, "with no charge or commission will lose the GD date", "lost the GD date"],
    [counts.tatsRecounted, "will have the TAT recounted", "had the TAT recounted"],
    [counts.assigned, "still Open will become Engineer Assigned", "became Engineer Assigned"],
  ];
  return sentences
    .filter(([count]) => count > 0)
    .map(([count, will, did]) => `${countOf(count, "call")} ${tense === "will" ? will : did}.`);
}
