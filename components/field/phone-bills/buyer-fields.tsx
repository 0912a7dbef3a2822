import type { ReactElement } from "react";
import { FieldError, TextField } from "@/components/field/job-form/text-field";
import { CARD, PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { Job } from "@/lib/field/engineer-jobs/job";
import type { BillErrors } from "@/lib/field/phone-bills/read-bill";
import type { TypedBill } from "@/lib/field/phone-queue/typed";

type Props = {
  job: Job;
  buyer: TypedBill["buyer"];
  errors: BillErrors;
  onChange: (buyer: TypedBill["buyer"]) => void;
};

const FIELDS = [
  { of: "name", kind: "name", label: "Name on the bill" },
  { of: "address", kind: "words", label: "Address on the bill" },
  { of: "gstin", kind: "code", label: "GSTIN (optional)" },
] as const;

export function BuyerFields({ job, buyer, errors, onChange }: Props): ReactElement {
  if (!buyer) {
    const pincode = !job.address?.includes(job.pincode ?? "") && job.pincode;
    const address = [job.address, pincode].filter(Boolean).join(", ");
    return (
      <>
        <button
          type="button"
          className={PLAIN_BUTTON}
          onClick={() => onChange({ name: job.customerName, address, gstin: "" })}
        >
          Add a GSTIN, name or address
        </button>
        <FieldError>{errors.address}</FieldError>
      </>
    );
  }
  return (
    <fieldset aria-label="Buyer" className={`${CARD} flex min-w-0 flex-col gap-2 p-3`}>
      {FIELDS.map(({ of, ...field }) => (
        <TextField
          key={of}
          {...field}
          value={buyer[of]}
          error={errors[of]}
          onChange={(text) => onChange({ ...buyer, [of]: text })}
        />
      ))}
      <button type="button" className={PLAIN_BUTTON} onClick={() => onChange(null)}>
        Use the job's name and address
      </button>
    </fieldset>
  );
}
