// Safe in the browser.

const DEEDS = [
  "payment",
  "visit",
  "handIn",
  "media",
  "lateWork",
  "part",
  "bill",
  "contract",
  "ask",
  "rating",
] as const;

/** Whether an entry of a call's history tells of more than changed fields. */
export const isDeed = (entry: Partial<Record<(typeof DEEDS)[number], unknown>>): boolean =>
  DEEDS.some((deed) => entry[deed]);
