// Safe in the browser.

import { describeQuantity, type Holding, type Owner, type PartName } from "@/lib/stock/catalogue/part";
import type { Day } from "@/lib/values/day";

export const LINE_LABELS = {
  requested: "Requested",
  ordered: "Ordered",
  received: "Set aside",
  issued: "Issued",
  fitted: "Fitted",
  returned: "Returned unused",
  cancelled: "Not needed",
} as const;

export type LineState = keyof typeof LINE_LABELS;

/** The order in which a fit takes up lines. The phone must foresee the one that the server takes. */
export const NEAREST_FIRST: LineState[] = ["issued", "received", "ordered", "requested"];

export const isAwaited = (state: LineState): boolean => state === "requested" || state === "ordered";

export type LineCall = {
  id: number;
  callNumber: string | null;
  customerName: string;
  brandId: number;
  brand: string;
  product: string;
  modelNumber: string | null;
  serial: string | null;
  status: string;
  engineerId: number | null;
  engineer: string | null;
  visitDate: Day | null;
  /** Open, and not in the bin. */
  live: boolean;
  inBin: boolean;
  cancelled: boolean;
  /** Its brand pays for it. */
  covered: boolean;
};

export type PartLine = {
  id: number;
  call: LineCall;
  /** Null until the store finds the part that `words` describe. */
  part: PartName | null;
  words: string | null;
  photoId: string | null;
  /** What was fitted, once it has been. */
  quantity: number;
  state: LineState;
  orderNumber: string | null;
  expectedDay: Day | null;
  owner: Owner | null;
  /** Who was issued it, or fitted it. */
  engineerId: number | null;
  engineer: string | null;
  eventKey: string | null;
  askedByName: string | null;
  day: Day;
  /** What the store has of the part that is not set aside. */
  free: Holding;
};

export const describeLine = ({
  part,
  words,
  quantity,
}: Pick<PartLine, "part" | "words" | "quantity">): string =>
  describeQuantity(part?.name ?? words ?? "", quantity, part?.unit);

export const callLabel = ({
  callNumber,
  customerName,
}: Pick<LineCall, "callNumber" | "customerName">): string => callNumber ?? customerName;

/** Whose stock may serve a call unasked, the best first. A brand's is only for the calls that it pays for. */
export function ownersFor({ covered, brand }: LineCall, part: PartName): Owner[] {
  return covered && brand === part.brand ? ["brand", "centre"] : ["centre"];
}

/** Whose free stock could fill the line now, if anyone's. */
export function ownerInStock({ call, part, quantity, free }: PartLine): Owner | undefined {
  return part ? ownersFor(call, part).find((owner) => free[owner] >= quantity) : undefined;
}

/**
 * The lines that a delivery can fill whole, from those given in the order that they were asked for. One that needs
 * more than is left does not hold up the next.
 */
export function offerDelivery(lines: PartLine[], owner: Owner, quantity: number): PartLine[] {
  let left = Math.round((quantity + (lines[0]?.free[owner] ?? 0)) * 1000);
  return lines.filter(({ call, part, quantity: needed }) => {
    const fits = part !== null && ownersFor(call, part).includes(owner) && Math.round(needed * 1000) <= left;
    if (fits) left -= Math.round(needed * 1000);
    return fits;
  });
}

/** The brand that it is ordered from. */
export const supplierOf = ({ part, call }: PartLine): string => part?.brand ?? call.brand;
