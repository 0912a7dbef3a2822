import { X } from "lucide-react";
import type { ReactElement } from "react";
import { Choices } from "@/components/field/job-form/choices";
import { SQUARE_BUTTON } from "@/components/field/job-form/quantity-field";
import { FieldError, TextField } from "@/components/field/job-form/text-field";
import { CARD } from "@/components/field/phone-ui/styles";
import type { BillErrors } from "@/lib/field/phone-bills/read-bill";
import type { TypedLine } from "@/lib/field/phone-queue/typed";
import type { BillingTerms } from "@/lib/money/billing/billing";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";

type Props = {
  terms: BillingTerms;
  line: TypedLine;
  amount: Money;
  coveredBy: "warranty" | "contract";

  errors: BillErrors;
  onChange: (part: Partial<TypedLine>) => void;
  onRemove: () => void;
};

export function LineFields({
  terms,
  line,
  amount,
  coveredBy,
  errors,
  onChange,
  onRemove,
}: Props): ReactElement {
  const { key, description, unit, covered, free } = line;
  const name = description.trim() || "New line";
  const field = (of: "description" | "quantity" | "price" | "discount", label: string): ReactElement => (
    <TextField
      kind={of === "description" ? "name" : "amount"}
      label={label}
      value={line[of]}
      error={errors[`${key} ${of}`]}
      onChange={(text) => onChange({ [of]: text })}
    />
  );
  return (
    <fieldset aria-label={name} className={`${CARD} flex min-w-0 flex-col gap-2 p-3`}>
      <div className={`flex gap-2 ${free ? "items-start *:last:mt-7" : "items-center"}`}>
        <div className="wrap-anywhere min-w-0 flex-1">
          {free ? field("description", "What for") : <span className="font-bold text-lg">{name}</span>}
        </div>
        <button type="button" aria-label={`Remove ${name}`} className={SQUARE_BUTTON} onClick={onRemove}>
          <X />
        </button>
      </div>
      {free && (
        <Choices
          legend="It is"
          options={[
            { value: false, label: "Work" },
            { value: true, label: "A part" },
          ]}
          value={line.hsn !== terms.labourHsn}
          onChange={(isPart) => onChange({ hsn: isPart ? terms.partsHsn : terms.labourHsn })}
        />
      )}
      <div className="flex flex-wrap gap-2 *:min-w-0 *:flex-[1_1_6em]">
        {field("quantity", unit && unit !== "pcs" ? `Quantity (${unit})` : "Quantity")}
        {!covered && field("price", "Price (₹)")}
        {!covered && field("discount", "Discount (₹)")}
      </div>
      <div className="-mb-2 flex flex-wrap items-center justify-between gap-x-2">
        <label className="flex min-h-12 items-center gap-2">
          <input
            type="checkbox"
            className="size-5 shrink-0 accent-primary-strong"
            checked={covered}
            onChange={({ target }) => onChange({ covered: target.checked })}
          />
          Covered by {coveredBy}
        </label>
        <strong className="text-lg tabular-nums">{formatRupees(amount)}</strong>
      </div>
      <FieldError>{errors[`${key} covered`]}</FieldError>
    </fieldset>
  );
}
