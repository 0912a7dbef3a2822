import { timeStamp } from "@/lib/settings/today";

export const AUTOMATIC_KINDS = ["daily", "before-upgrade", "before-restore"] as const;
export type AutomaticKind = (typeof AUTOMATIC_KINDS)[number];

export const AUTOMATIC_NAME = new RegExp(
  `^callbook_\\d{4}-\\d\\d-\\d\\d_\\d\\d-\\d\\d-\\d\\d_(${AUTOMATIC_KINDS.join("|")})\\.tar\\.gz$`,
);

/** Names sort by age. */
export function backupName(kind?: AutomaticKind): string {
  return `callbook_${timeStamp()}${kind ? `_${kind}` : ""}.tar.gz`;
}
