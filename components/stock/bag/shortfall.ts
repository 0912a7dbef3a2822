import { issuePartsAction } from "@/components/service/calls/parts/actions";
import type { Deed } from "@/components/service/calls/parts/use-deeds";
import { describeQuantity } from "@/lib/stock/catalogue/part";
import type { Carried } from "@/lib/stock/store/queue";

// A balance below zero: the engineer fitted more than the store had issued him.

export const describeShortfall = ({ part, quantity }: Carried): string =>
  describeQuantity(part.name, -quantity, part.unit);

export function covering(short: Carried): Deed {
  const { engineerId, engineer, part, owner, quantity } = short;
  const input = { engineerId, items: [{ partId: part.id, quantity: -quantity, owner }] };
  return {
    label: "Issue to cover it",
    about: input,
    done: `Issued ${describeShortfall(short)} to ${engineer}`,
    send: (key) => issuePartsAction(input, key),
  };
}

/** The part's sheet in the catalogue, where it is counted. */
export const partPath = (partId: number): string => `/admin/parts?part=${partId}`;
