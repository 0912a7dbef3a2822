// Safe in the browser.

import { isCounted, type Unit } from "@/lib/values/quantity";

/** More than this in one fit is a slip, such as a price typed for the quantity. */
export const MOST_PIECES = 100;

/** How many defectives a fit of a returnable part leaves. What is measured comes out as one. */
export const piecesOf = (quantity: number, unit: Unit | null | undefined): number =>
  isCounted(unit ?? "pcs") ? Math.ceil(quantity) : 1;
