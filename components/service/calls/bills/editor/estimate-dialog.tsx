import { type ReactElement, useState } from "react";
import { MoneyInput } from "@/components/fields/money-input";
import { FormField } from "@/components/form/form-field";
import type { CallBills } from "@/lib/money/invoices/call-bills";
import { formatRupees } from "@/lib/values/rupees";
import { saveEstimateAction } from "../actions";
import { BillDialog } from "../bill-dialog";
import { type DialogHost, useBillForm } from "../use-bill-form";
import type { BilledCall } from "./add-line";
import { reckon } from "./draft";
import { Editor } from "./editor";
import { estimateStart } from "./starts";

type Props = DialogHost & { call: BilledCall; bills: CallBills };

export function EstimateDialog({ call, bills, ...host }: Props): ReactElement {
  const { terms } = bills;
  const [defaultValues] = useState(() => estimateStart(bills).draft);
  const { form, close } = useBillForm({
    ...host,
    defaultValues,
    standing: bills.estimates.at(-1)?.version ?? 0,
    save: (draft, key, seenVersion) =>
      saveEstimateAction({ ...draft, callId: call.id, seenVersion, shown: reckon(terms, draft).shown }, key),
    done: ({ version, total }) => `Made estimate ${version}, of ${formatRupees(total)}`,
  });
  const draft = form.watch();
  const reckoned = reckon(terms, draft);
  return (
    <BillDialog
      {...{ form, close }}
      title="Estimate"
      description={estimateStart(bills).from}
      submitLabel="Save estimate"
      className="max-w-6xl"
    >
      <Editor {...{ call, bills, draft, reckoned }}>
        <FormField
          form={form}
          name="visitingCharge"
          label="Visiting charge"
          hint={`Due if the customer declines${terms.scheme === "regular" ? ", with its GST" : ""}.`}
        >
          {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
        </FormField>
      </Editor>
    </BillDialog>
  );
}
