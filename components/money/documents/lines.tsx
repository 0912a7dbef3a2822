import type { ReactElement } from "react";
import type { Document, PricedLine } from "@/lib/money/billing/document";
import { isService } from "@/lib/values/gst";
import { formatQuantity } from "@/lib/values/quantity";
import { formatRupees } from "@/lib/values/rupees";
import { SumRow, Titled } from "./facts";
import { type PaperColumn, PaperTable } from "./paper-table";
import { inWords, sumsOf } from "./wording";

type Column = PaperColumn<PricedLine>;

/** A credit for part of a price has no quantity. Goods with no unit are counted in numbers, as in the return. */
function quantityOf({ quantity, unit, hsn }: PricedLine): string | null {
  if (quantity === 0) return null;
  return `${formatQuantity(quantity)} ${unit ?? (hsn && !isService(hsn) ? "nos" : "")}`.trim();
}

const money = (heading: string, figure: "price" | "taxable" | "amount"): Column => ({
  heading,
  text: (line) => formatRupees(line[figure]),
});

const DESCRIPTION: Column = { heading: "Description", kind: "title", text: (line) => line.description };
const CODE: Column = { heading: "HSN/SAC", text: (line) => line.hsn };
const QUANTITY: Column = { heading: "Qty", text: quantityOf };
const RATE: Column = { heading: "GST", text: (line) => `${line.gstRate}%` };
const DISCOUNT: Column = {
  heading: "Discount",
  text: ({ discount }) => (Number(discount) > 0 ? formatRupees(discount) : null),
};

function amountColumns({ scheme, pricesIncludeTax }: Document): Column[] {
  if (scheme !== "regular") return [money("Amount", "amount")];
  const taxable = money("Taxable value", "taxable");
  return pricesIncludeTax ? [taxable, RATE, money("Amount with GST", "amount")] : [RATE, taxable];
}

type Props = {
  document: Document;
  sellerState: string | null;
  /** Its lines keep their invoice's price and discount, which do not add up to what is credited. */
  isCredit?: boolean;
};

/** A document's lines, its taxes and its total. */
export function Lines({ document, sellerState, isCredit }: Props): ReactElement {
  const { lines, scheme, pricesIncludeTax, total } = document;
  const hasCodes = scheme !== "unregistered" && lines.some(({ hsn }) => hsn);
  const hasDiscounts = lines.some(({ covered, discount }) => !covered && Number(discount) > 0);
  const price = money(scheme === "regular" && pricesIncludeTax ? "Price with GST" : "Price", "price");
  const what = [DESCRIPTION, ...(hasCodes ? [CODE] : []), QUANTITY];
  const prices = isCredit ? [] : [price, ...(hasDiscounts ? [DISCOUNT] : [])];
  return (
    <>
      <PaperTable
        label="Items"
        columns={[...what, ...prices, ...amountColumns(document)]}
        rows={lines}
        instead={{
          from: what.length,
          text: ({ covered }) => (covered ? "Covered by warranty or contract" : null),
        }}
      />
      <section className="grid break-inside-avoid break-before-avoid grid-cols-2 items-end gap-x-6 gap-y-2 pt-2 phone:flex phone:flex-col-reverse phone:items-stretch">
        <Titled title="Amount in words">{inWords(total)}</Titled>
        <dl>
          {sumsOf(document, sellerState).map(([label, amount]) => (
            <SumRow key={label} label={label} amount={amount} />
          ))}
          <SumRow isResult label={isCredit ? "Total credited" : "Total"} amount={total} />
        </dl>
      </section>
    </>
  );
}
