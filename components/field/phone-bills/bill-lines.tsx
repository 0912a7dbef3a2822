import type { ReactElement } from "react";
import { Figure } from "@/components/field/phone-ui/figure";
import { describeFigures } from "@/lib/field/job-events/bill-words";
import type { BillingTerms } from "@/lib/money/billing/billing";
import type { Line } from "@/lib/money/billing/document";
import { add, less, priceLines } from "@/lib/money/billing/tax";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";

type Props = { terms: BillingTerms; lines: Line[]; pricesIncludeTax: boolean; total: Money };

/** What the customer reads on his phone. */
export function BillLines({ terms, lines, pricesIncludeTax, total }: Props): ReactElement {
  const priced = priceLines(terms, { lines, pricesIncludeTax, state: null }).lines;
  const rest = less(total, add(priced.map(({ amount }) => amount)));
  const isTaxed = terms.scheme === "regular";
  return (
    <div className="flex flex-col gap-2">
      <ul className="divide-y divide-input border-input border-b">
        {priced.map((line, index) => (
          <li key={index} className="flex items-baseline justify-between gap-3 py-2">
            <span className="wrap-anywhere min-w-0 *:block">
              <span className="font-semibold">{line.description}</span>{" "}
              <span className="text-muted-foreground tabular-nums">
                {line.covered ? "Covered by warranty or contract" : describeFigures(line)}
              </span>
            </span>{" "}
            <span className="font-semibold tabular-nums">{formatRupees(line.amount)}</span>
          </li>
        ))}
      </ul>
      {Number(rest) !== 0 && (
        <Figure label={isTaxed && !pricesIncludeTax ? "GST and round-off" : "Round-off"} amount={rest} />
      )}
      <Figure label={isTaxed ? "Total with GST" : "Total"} amount={total} isMain />
    </div>
  );
}
