import { type ReactElement, useState } from "react";
import { Choices } from "@/components/field/job-form/choices";
import { TextField } from "@/components/field/job-form/text-field";
import type { JobProps } from "@/components/field/phone-bills/billed";
import { Sheet } from "@/components/field/phone-bills/sheet";
import { UpiQr } from "@/components/field/phone-bills/take-money";
import { keep } from "@/components/field/phone-ui/keep";
import { ignoreSecondTap } from "@/components/field/phone-ui/navigation";
import { PRIMARY_BUTTON } from "@/components/field/phone-ui/styles";
import type { PhonePlan, SaleDeed } from "@/lib/field/job-events/job-event";
import { startOf } from "@/lib/field/phone-contracts/offer";
import { enqueue, eventOf } from "@/lib/field/phone-queue/enqueue";
import { endOfTerm, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { newSaveKey } from "@/lib/values/save-key";
import { PlanChoice } from "./plan-choice";

type Method = "cash" | "upi" | "later";

const METHODS: { value: Method; label: string }[] = [
  { value: "cash", label: "Cash" },
  { value: "upi", label: "UPI" },
  { value: "later", label: "Not now" },
];

type Props = Pick<JobProps, "list" | "job"> & { plans: PhonePlan[]; onClose: () => void };

export function SaleSheet({ list, job, onClose, ...offered }: Props): ReactElement {
  // A list that arrives meanwhile must not change what the customer is looking at.
  const [{ plans, shown, key }] = useState(() => ({ ...offered, shown: job, key: newSaveKey() }));
  const [plan, setPlan] = useState(plans.length === 1 ? plans[0] : undefined);
  const [isAnother, setAnother] = useState(false);
  const [method, setMethod] = useState<Method>();
  const [reference, setReference] = useState("");
  const [typedSerial, setSerial] = useState("");
  const knownSerial = shown.indoorSerial || shown.outdoorSerial;
  const last = startOf(shown, list.today).renews ? shown.contracts?.last : null;
  const start = startOf(shown, list.today, isAnother);
  const isFree = Number(plan?.price) === 0;

  async function sell(plan: PhonePlan): Promise<void> {
    const paid =
      method && method !== "later" && !isFree
        ? { method, reference: (method === "upi" && reference.trim()) || null }
        : null;
    const deed: SaleDeed = {
      kind: "sale",
      plan,
      ...start,
      paid,
      serial: knownSerial || typedSerial.trim() || null,
    };
    ignoreSecondTap();
    if (!(await keep((tx) => enqueue(tx, [{ ...eventOf(list, job, deed), key }])))) return;
    onClose();
    // The sale's card is far above the button that he began from.
    requestAnimationFrame(() => window.scrollTo(0, 0));
  }

  const price = plan && formatRupees(plan.price);
  const labels = {
    cash: `Sell, ${price} taken in cash`,
    upi: `Sell, ${price} paid by UPI`,
    later: "Sell, not paid yet",
  };
  const label = isFree ? "Give it free" : method && labels[method];
  const confirm = (
    <button
      type="button"
      className={PRIMARY_BUTTON}
      disabled={!plan || !label}
      onClick={() => plan && sell(plan)}
    >
      {plan ? (label ?? "Choose the payment") : "Choose a plan"}
    </button>
  );
  return (
    <Sheet title="Maintenance contract" onClose={onClose} buttons={confirm}>
      <p>
        <strong className="block text-lg">{job.customerName}</strong>
        {[job.brand, job.product, knownSerial].filter(Boolean).join(" ")}
      </p>
      {last && !last.certain && (
        <Choices
          legend={`${last.number} runs until ${formatDay(last.to)}. It is for`}
          options={[
            { value: false, label: "This appliance" },
            { value: true, label: "Another" },
          ]}
          value={isAnother}
          onChange={setAnother}
        />
      )}
      <PlanChoice plans={plans} chosen={plan} onChange={setPlan} />
      {plan && (
        <p role="status" className="rounded-md bg-accent p-3">
          <strong className="block text-lg tabular-nums">
            {formatDay(start.from)} to {formatDay(endOfTerm(start.from, plan.months))}
          </strong>
          {start.renews ? `It starts the day after ${last?.number} ends.` : "It starts today."} Only the
          office can change it once it is sold.
        </p>
      )}
      {!knownSerial && (
        <TextField kind="code" label="Serial (optional)" value={typedSerial} onChange={setSerial} />
      )}
      {plan && !isFree && (
        <>
          <Choices legend="Payment" options={METHODS} value={method} onChange={setMethod} />
          {method === "upi" && list.billing && (
            <UpiQr
              terms={list.billing.terms}
              amount={plan.price}
              note={`AMC ${job.callNumber ?? job.contactNumber}`}
            />
          )}
          {method === "upi" && (
            <TextField
              kind="code"
              label="UPI reference (optional)"
              value={reference}
              onChange={setReference}
            />
          )}
        </>
      )}
    </Sheet>
  );
}
