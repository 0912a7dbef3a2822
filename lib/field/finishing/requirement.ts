// Safe in the browser.

export const REQUIREMENTS = ["serial", "photo", "code", "signature"] as const;
export type Requirement = (typeof REQUIREMENTS)[number];
