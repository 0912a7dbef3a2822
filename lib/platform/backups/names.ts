import { timeStamp } from "@/lib/platform/settings/today";

const AUTOMATIC_KINDS = ["daily", "before-upgrade", "before-restore"] as const;
export type AutomaticKind = (typeof AUTOMATIC_KINDS)[number];

const AUTOMATIC_NAME = new RegExp(
  `^callbook_\\d{4}-\\d\\d-\\d\\d_\\d\\d-\\d\\d-\\d\\d_(${AUTOMATIC_KINDS.join("|")})\\.tar\\.gz$`,
);

/** Files under other names are not Callbook's to list or delete. */
export function kindOf(name: string): AutomaticKind | undefined {
  return AUTOMATIC_NAME.exec(name)?.[1] as AutomaticKind | undefined;
}

export function newestFirst(names: string[], kind: AutomaticKind): string[] {
  return names
    .filter((name) => kindOf(name) === kind)
    .sort()
    .reverse();
}

/** Names sort by age. */
export function backupName(kind?: AutomaticKind): string {
  return `callbook_${timeStamp()}${kind ? `_${kind}` : ""}.tar.gz`;
}
