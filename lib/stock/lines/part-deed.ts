// Safe in the browser.

import { type Day, formatDay } from "@/lib/values/day";

/** What a history row holds under the key `part`. `what` is the part with its quantity, as it was named that day. */
export type PartDeed = { deed: keyof typeof WORDS; what: string; detail?: string | null; day?: Day | null };

type Words = (what: string, detail: string, day: string) => string;

const noted = (detail: string): string => detail && `: ${detail}`;

const WORDS = {
  requested: (what) => `asked for ${what}`,
  named: (what, before) => `changed the request for ${before} to ${what}`,
  ordered: (what, order, day) => `ordered ${what}${order && `, order ${order}`}${day && `, expected ${day}`}`,
  unordered: (what) => `took back the order of ${what}`,
  received: (what) => `set aside ${what}`,
  released: (what, why) => `put ${what} back among the parts awaited${noted(why)}`,
  issued: (what, engineer) => `issued ${what} to ${engineer}`,
  fitted: (what, engineer) => `recorded ${what} as fitted${engineer && ` by ${engineer}`}`,
  returned: (what, engineer) => `took ${what} back from ${engineer}, unused`,
  cancelled: (what, why) => `marked ${what} as not needed${noted(why)}`,
  reversed: (what, kind) => `reversed the ${kind} of ${what}`,
  withEngineer: (what) => `marked the defective ${what} as still with the engineer`,
  inStore: (what, why) => `marked the defective ${what} as in the store${noted(why)}`,
  sent: (what, challan) => `marked the defective ${what} as sent on ${challan}`,
  acknowledged: (what, note) => `recorded that the brand has the defective ${what}${noted(note)}`,
  debited: (what, note) => `recorded the brand's debit for the defective ${what}${noted(note)}`,
  waived: (what, why) => `marked the defective ${what} as not owed${noted(why)}`,
} satisfies Record<string, Words>;

/** What follows the name of whoever did it. */
export function describePartDeed({ deed, what, detail, day }: PartDeed): string {
  return (WORDS[deed] as Words)(what, detail ?? "", day ? formatDay(day) : "");
}
