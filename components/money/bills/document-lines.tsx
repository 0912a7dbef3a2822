import type { ReactElement } from "react";
import { type Figure, Figures, figuresOf } from "@/components/service/calls/bills/figures";
import { dotted, TwoLines } from "@/components/service/calls/parts/line-facts";
import type { Document, PricedLine } from "@/lib/money/billing/document";
import { formatQuantity, type Unit } from "@/lib/values/quantity";
import { formatRupees } from "@/lib/values/rupees";

function noteOn(
  { quantity, unit, price, discount, hsn, gstRate, covered, of }: PricedLine,
  isTaxed: boolean,
): string {
  const counted = formatQuantity(quantity, unit as Unit | null);
  const isCredit = of !== undefined;
  return dotted(
    isCredit ? quantity > 0 && `Quantity ${counted}` : `${counted} × ${formatRupees(price)}`,
    !isCredit && discount !== "0.00" && `less ${formatRupees(discount)}`,
    isTaxed && hsn,
    isTaxed && !covered && `GST ${gstRate}%`,
  );
}

type Props = { document: Document; sellerState: string | null; after?: Figure[] };

export function DocumentLines({ document, sellerState, after = [] }: Props): ReactElement {
  const isTaxed = document.scheme === "regular";
  return (
    <>
      <ul className="divide-y">
        {document.lines.map((line, index) => (
          <li key={index} className="flex gap-3 py-1.5">
            <TwoLines note={noteOn(line, isTaxed)}>{line.description}</TwoLines>
            <span className="tabular-nums">{line.covered ? "Covered" : formatRupees(line.amount)}</span>
          </li>
        ))}
      </ul>
      <div className="mt-2 flex flex-wrap items-start justify-between gap-2">
        <p className="text-muted-foreground text-xs">
          {isTaxed && `The prices are ${document.pricesIncludeTax ? "with" : "before"} GST.`}
        </p>
        <Figures className="w-full sm:w-72" figures={[...figuresOf(document, sellerState), ...after]} />
      </div>
    </>
  );
}
