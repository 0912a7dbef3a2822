// Safe in the browser.

import type { Owner, Part, PartName } from "@/lib/stock/catalogue/part";
import type { Defective } from "@/lib/stock/defectives/defective";
import type { LineCall, PartLine } from "@/lib/stock/lines/line";
import type { Day } from "@/lib/values/day";

/** An engineer's balance of a part. It is negative when he has fitted more than he was issued. */
export type Carried = {
  engineerId: number;
  engineer: string;
  part: PartName;
  owner: Owner;
  quantity: number;
  /** What of it was not issued for a call. */
  spare: number;
};

export type Bag = {
  engineer: { id: number; name: string };
  carried: Carried[];
  /** The calls' lines among what he carries. */
  issued: PartLine[];
  toCollect: PartLine[];
  defectives: Defective[];
};

/** An issued line that its holder will not fit: the call is closed, in the bin or another's. */
export const isUnused = ({ call, engineerId }: PartLine): boolean =>
  !call.live || call.engineerId !== engineerId;

export type StoreQueue = {
  today: Day;
  /** False until the catalogue has a part in use. */
  keepsStock: boolean;
  /** Requests that the store cannot fill. */
  toOrder: PartLine[];
  /** Part Pending calls that name no part, with what their Parts field says. */
  unnamed: (LineCall & { parts: string | null })[];
  /** Ordered, the earliest expected first. An order outlives its call, until it comes or is called off. */
  awaited: PartLine[];
  /** Set aside, or awaited though the store has it. */
  toIssue: PartLine[];
  unused: PartLine[];
  defectives: Defective[];
  /** Engineers' balances that are below zero. */
  flagged: Carried[];
  /** The first of them by name. */
  low: Part[];
  lowCount: number;
};
