import type { Db } from "@/db/connection";
import { readStatuses, type Status } from "@/lib/directory/masters/statuses";
import type { CallValues } from "../call";
import type { Author } from "./source";

/** What listeners are told of each call, so that a change which does not concern them costs no query. */
export const ANNOUNCED_FIELDS = ["engineerId", "jobStatusId"] as const;

type Announced = Pick<CallValues, (typeof ANNOUNCED_FIELDS)[number]>;

/** Of these, listeners are told only whether they changed. There is room for 31. */
export const WATCHED_FIELDS = [
  ...ANNOUNCED_FIELDS,
  ...([
    "visitDate",
    "callNumber",
    "callDate",
    "gdDate",
    "brandId",
    "productId",
    "serviceTypeId",
    "warrantyId",
  ] as const),
  ...([
    "collected",
    "actualReceive",
    "actualAmount",
    "actualKind",
    "partAmount",
    "advance",
    "serviceCharge",
    "incentive",
  ] as const),
  ...(["commissionOw", "commissionIw", "commissionDate", "deletedAt", "nps", "approval"] as const),
] as const;

export type WatchedField = (typeof WATCHED_FIELDS)[number];

/** `before` is null for a new call. `touched` has a bit for each watched field, which keeps a large import small. */
export type ChangedCall = { id: number; before: Announced | null; after: Announced; touched: number };

export const bitOf = (field: WatchedField): number => 1 << WATCHED_FIELDS.indexOf(field);

/** The ids of the calls in which one of these fields changed or, in a new call, is filled. */
export function touching(changed: ChangedCall[], fields: readonly WatchedField[]): number[] {
  const bits = fields.reduce((all, field) => all | bitOf(field), 0);
  return changed.filter(({ touched }) => touched & bits).map(({ id }) => id);
}

export type StatusReader = () => Promise<Status[]>;

/** The rules and several listeners want the statuses, and one change reads them at most once. */
export function statusReader(db: Db): StatusReader {
  let statuses: Promise<Status[]> | undefined;
  return () => {
    statuses ??= readStatuses(db);
    return statuses;
  };
}

/** Runs in the change's own transaction, so both commit or neither does. */
export type CallListener = (
  db: Db,
  author: Author,
  changed: ChangedCall[],
  statuses: StatusReader,
) => Promise<void>;

let listeners: CallListener[] | undefined;

export function setCallListeners(all: CallListener[]): void {
  listeners = all;
}

export const announce: CallListener = async (db, author, changed, statuses) => {
  if (!listeners) throw new Error("A program that changes calls must import lib/listeners first");
  if (changed.length === 0) return;
  for (const listen of listeners) await listen(db, author, changed, statuses);
};
