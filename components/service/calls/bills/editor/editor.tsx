import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { useFieldArray, useFormState } from "react-hook-form";
import { RadioGroup } from "@/components/fields/radio-group";
import { useFormKit } from "@/components/form/form";
import { type Line, labourLine } from "@/lib/money/billing/document";
import { atListPrice } from "@/lib/money/billing/tax";
import type { CallBills } from "@/lib/money/invoices/call-bills";
import { partsLeftOut } from "@/lib/money/invoices/starting-lines";
import { formatQuantity, readQuantity } from "@/lib/values/quantity";
import { Warning } from "../bill-dialog";
import { type Figure, Figures, figuresOf } from "../figures";
import { AddLine, type BilledCall } from "./add-line";
import { BuyerFields } from "./buyer-fields";
import { type Draft, type Reckoned, readAmount, typedLine } from "./draft";
import { LineFields } from "./line-fields";

const PRICINGS = [
  { value: "without", label: "Before GST" },
  { value: "with", label: "With GST" },
] as const;

type Props = {
  call: BilledCall;
  bills: CallBills;
  draft: Draft;
  reckoned: Reckoned;
  /** Shown under the total. */
  after?: Figure[];
  /** Fields of this kind of document's own. */
  children?: ReactNode;
};

/** The lines, buyer and totals of an estimate or an invoice. */
export function Editor({ call, bills, draft, reckoned, after = [], children }: Props): ReactElement {
  const { terms, fitted } = bills;
  const form = useFormKit<Draft>();
  const { fields, append, remove } = useFieldArray({ control: form.control, name: "lines" });
  const { errors } = useFormState({ control: form.control, name: "lines" });
  const adder = useRef<HTMLButtonElement>(null);
  const isTaxed = terms.scheme === "regular";
  const listed = draft.lines.map(({ partId, quantity }) => ({
    partId,
    quantity: readQuantity(quantity) ?? 0,
  }));
  const leftOut = partsLeftOut(terms, fitted, listed);
  const unpriced = draft.lines.filter(
    ({ partId, covered, price }) => partId && !covered && readAmount(price) === "0.00",
  );

  // The dialog would select the first line's words, and what the user typed next would replace them.
  const [startsCovered] = useState(
    () => draft.lines.length > 0 && draft.lines.every(({ covered }) => covered),
  );
  useEffect(() => {
    if (!startsCovered) return;
    const afterDialog = requestAnimationFrame(() => adder.current?.focus());
    return () => cancelAnimationFrame(afterDialog);
  }, [startsCovered]);

  function addListed(lines: Line[]): void {
    const priced = lines.map((line) => atListPrice(terms, line, form.getValues("pricesIncludeTax")));
    if (errors.lines?.message) form.clearErrors("lines");
    append(priced.map(typedLine), { shouldFocus: false });
  }

  function addOwn(description: string, kind: "labour" | "part"): void {
    if (errors.lines?.message) form.clearErrors("lines");
    const focusName = `lines.${fields.length}.${description ? "price" : "description"}`;
    const hsn = kind === "part" ? terms.partsHsn : terms.labourHsn;
    append({ ...typedLine(labourLine(terms, description)), hsn, price: "" }, { focusName });
  }

  return (
    <>
      <div className="flex flex-col gap-2">
        {fields.map(({ id }, index) => (
          <LineFields
            key={id}
            {...{ index, isTaxed }}
            amount={reckoned.amounts[index] ?? null}
            onRemove={() => {
              remove(index);
              adder.current?.focus();
            }}
          />
        ))}
        <AddLine
          ref={adder}
          {...{ call, bills }}
          error={errors.lines?.message}
          onListed={(line) => addListed([line])}
          onOwn={addOwn}
        />
        {leftOut.length > 0 && (
          <Warning>
            Fitted and not listed here:{" "}
            {leftOut.map((line) => `${line.description} × ${formatQuantity(line.quantity)}`).join(", ")}.{" "}
            <button
              type="button"
              className="font-medium underline max-md:min-h-11"
              onClick={() => {
                addListed(leftOut);
                adder.current?.focus();
              }}
            >
              Add the fitted parts
            </button>
          </Warning>
        )}
        {unpriced.length > 0 && (
          <Warning>No price yet for {unpriced.map(({ description }) => description).join(", ")}.</Warning>
        )}
      </div>
      <div className="grid items-start gap-x-6 gap-y-4 border-t pt-4 md:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="flex flex-col gap-3">
          <BuyerFields terms={terms} interState={reckoned.interState} />
          <div className="grid gap-3 empty:hidden sm:grid-cols-2">
            {isTaxed && (
              <RadioGroup
                legend="The prices above are"
                options={PRICINGS}
                value={draft.pricesIncludeTax ? "with" : "without"}
                onChange={(pricing) => form.change("pricesIncludeTax", pricing === "with")}
              />
            )}
            {children}
          </div>
        </div>
        <Figures figures={[...figuresOf(reckoned, terms.state), ...after]} />
      </div>
    </>
  );
}
