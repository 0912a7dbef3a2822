import type { CallFilter } from "@/lib/service/calls/filter";

type Switched<Value> = Value extends boolean ? true : Value;

/** An address can only switch a toggle on. */
export type LinkFilter = { [Key in keyof CallFilter]?: Switched<CallFilter[Key]> };

/** A count with the filter that it was counted by, which is also its link to the list. */
export type Figure = { count: number; filter: LinkFilter };

export const RECENT_DAYS = 30;
export const RECENT_MONTHS = 6;

/** Rounded down, so that 100% means all. */
export const percentOf = (part: number, whole: number): number => Math.floor((100 * part) / whole);
