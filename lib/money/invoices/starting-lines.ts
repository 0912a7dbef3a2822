// What a new invoice starts from, in the office and on a phone. Safe in the browser.

import type { Cover } from "@/lib/directory/appliances/cover";
import type { BillingTerms } from "@/lib/money/billing/billing";
import { type Line, labourLine, partLine, plainLine, type SoldPart } from "@/lib/money/billing/document";
import type { Estimate } from "@/lib/money/estimates/estimate";
import { exact } from "@/lib/values/quantity";

/** `covered`: it was the brand's own, on a call that the brand pays for, or else `byContract`, which staff can overrule. */
export type FittedPart = { part: SoldPart; quantity: number; covered: boolean; byContract?: boolean };

const isBrands = ({ covered, byContract }: FittedPart): boolean => covered && !byContract;

/** The fitted parts of a call that a contract may cover. */
export function underCover<Fit extends FittedPart>(
  fitted: Fit[],
  cover?: Pick<Cover, "partsCovered"> | null,
): Fit[] {
  return fitted.map((fit) =>
    cover?.partsCovered && !fit.covered ? { ...fit, covered: true, byContract: true } : fit,
  );
}

export type Start = {
  from: "estimate" | "visitingCharge" | "parts";
  lines: Line[];
  pricesIncludeTax: boolean;
};

type Agreed = Pick<Estimate, "state" | "billed" | "pricesIncludeTax" | "visitingCharge"> & { lines: Line[] };

const quantityOf = (rows: { quantity: number }[]): number =>
  exact(rows.reduce((sum, { quantity }) => sum + quantity, 0));

/** The first line that charges for a part which was fitted under warranty, or -1. */
export function firstCoveredCharge(lines: Line[], fitted: FittedPart[]): number {
  return lines.findIndex(({ partId, covered }) => {
    const fits = fitted.filter(({ part }) => part.id === partId);
    const charged = lines.filter((line) => line.partId === partId && !line.covered);
    return (
      !covered &&
      fits.some(isBrands) &&
      quantityOf(charged) > quantityOf(fits.filter((fit) => !isBrands(fit)))
    );
  });
}

/** The fitted parts that these lines leave out. */
export function partsLeftOut(
  terms: BillingTerms,
  fitted: FittedPart[],
  lines: Pick<Line, "partId" | "quantity">[],
): Line[] {
  const listed = new Map<number, number>();
  return fitted.flatMap(({ part, quantity, covered }) => {
    const onLines = listed.get(part.id) ?? quantityOf(lines.filter(({ partId }) => partId === part.id));
    listed.set(part.id, Math.max(0, onLines - quantity));
    return quantity > onLines ? partLine(terms, part, exact(quantity - onLines), covered) : [];
  });
}

/** The approved estimate, else a declined one's visiting charge, else the parts fitted, after any labour that a contract covers. */
export function startingLines(
  terms: BillingTerms,
  estimate: Agreed | null,
  fitted: FittedPart[],
  cover?: Pick<Cover, "number" | "partsCovered"> | null,
): Start {
  const open = estimate?.billed ? null : estimate;
  if (open?.state === "approved") {
    const isFree = ({ partId }: Line): boolean => {
      const fits = fitted.filter(({ part }) => part.id === partId);
      return fits.length > 0 && fits.every(isBrands);
    };
    const lines = open.lines.map((line) => ({ ...plainLine(line), covered: line.covered || isFree(line) }));
    return { from: "estimate", lines, pricesIncludeTax: open.pricesIncludeTax };
  }
  if (open?.state === "declined" && open.visitingCharge) {
    return {
      from: "visitingCharge",
      lines: [labourLine(terms, "Visiting charge", open.visitingCharge)],
      pricesIncludeTax: true,
    };
  }
  const labour = cover
    ? [{ ...labourLine(terms, `Visit and labour under ${cover.number}`), covered: true }]
    : [];
  const lines = [...labour, ...partsLeftOut(terms, underCover(fitted, cover), [])];
  return { from: "parts", lines, pricesIncludeTax: terms.pricesIncludeTax };
}
