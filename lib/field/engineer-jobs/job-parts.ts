// Safe in the browser. Nothing here says what a part costs.

import type { PartName } from "@/lib/stock/catalogue/part";
import type { PartLine } from "@/lib/stock/lines/line";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { Unit } from "@/lib/values/quantity";

/** How a part goes on a bill. */
export type Selling = { price: Money | null; hsn: string | null; gstRate: number | null };

/** Only the catalogue has `selling`, and only once billing is set up. */
export type PhonePart = PartName & { returnable: boolean; selling?: Selling };

/** One that is still on the phone has its event's key for an id. */
export type JobLine = Pick<PartLine, "words" | "quantity" | "state" | "expectedDay"> & {
  id: number | string;
  /** Of the event that asked for it, by which a Take back that was entered before it arrived still finds it. */
  key: string | null;
  part: PhonePart | null;
  askedByHim: boolean;
  /** It was issued to him, or he fitted it. */
  isHis: boolean;
  /** Taking his last step back would withdraw it. */
  withStep: boolean;
  fittedOn: Day | null;
};

/** It is negative when he has fitted more than he was issued. */
export type CarriedPart = { part: PhonePart; quantity: number };

export type OwedDefective = {
  partId: number;
  name: string;
  callId: number | null;
  label: string | null;
  fittedOn: Day;
};

/** What he is to collect is among his jobs' lines. */
export type OwnStock = {
  /** Changes with the catalogue. Null while that has no part in use. */
  stamp: string | null;
  carried: CarriedPart[];
  defectives: OwedDefective[];
};

/** `brand` is a place in `brands`, or -1. The last three come once billing is set up. */
export type CatalogueRow = [
  id: number,
  code: string,
  name: string,
  unit: Unit | null,
  brand: number,
  returnable: 0 | 1,
  price?: Money | null,
  hsn?: string | null,
  gstRate?: number | null,
];

/** By name. Rows and not objects, since there may be 20,000 to send. */
export type PhoneCatalogue = { stamp: string | null; brands: string[]; rows: CatalogueRow[] };
