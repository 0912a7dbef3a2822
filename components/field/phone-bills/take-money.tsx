import type { ReactElement } from "react";
import { payPath } from "@/components/field/job-form/offered-payment";
import { goTo } from "@/components/field/phone-ui/navigation";
import { PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import { QrCode } from "@/components/ui/qr-code";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { upiLink } from "@/lib/values/upi";
import type { Billed } from "./billed";

/** `note` is what the office finds the money by in the bank's statement. With no bill's number, it is the job's. */
type Props = Pick<Billed, "terms" | "job"> & { amount: Money; note?: string };

export function UpiQr({
  terms: { upiId, legalName },
  amount,
  note,
}: Omit<Required<Props>, "job">): ReactElement | null {
  if (!upiId) return null;
  return (
    <>
      <QrCode
        text={upiLink({ upiId, legalName }, amount, note)}
        label={`UPI QR for ${formatRupees(amount)}`}
        className="mx-auto size-[240px] max-w-full"
      />
      <p className="wrap-anywhere text-center font-semibold">{upiId}</p>
      <p className="text-center text-muted-foreground">
        A QR confirms nothing. See that their app says paid, then enter it here.
      </p>
    </>
  );
}

export function TakeMoney({ terms, job, amount, note }: Props): ReactElement {
  return (
    <div className="flex flex-col gap-2">
      <UpiQr {...{ terms, amount }} note={note ?? job.callNumber ?? job.contactNumber} />
      <div className="flex flex-wrap gap-2 *:grow *:basis-[40%]">
        <button type="button" className={PLAIN_BUTTON} onClick={() => goTo(payPath(job.id, amount, "upi"))}>
          Paid by UPI
        </button>
        <button type="button" className={PLAIN_BUTTON} onClick={() => goTo(payPath(job.id, amount, "cash"))}>
          Paid in cash
        </button>
      </div>
    </div>
  );
}
