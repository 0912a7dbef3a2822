import type { EstimatePage } from "@/lib/money/estimates/estimate-page";
import type { ReceiptPage } from "@/lib/money/invoices/receipts";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import type { NoticeWords } from "./notice";

export function estimateNotice({ estimate, open, newerPath }: Omit<EstimatePage, "seller">): NoticeWords {
  const { state, replaced, billed, total, visitingCharge, decidedOn, recordedByName } = estimate;
  if (replaced) {
    const text = `A newer estimate has taken its place.${newerPath ? "" : " Please ask us for it."}`;
    return { tone: "warning", title: "Replaced", text };
  }
  const when = `on ${formatDay(decidedOn)}${recordedByName ? `, as recorded by ${recordedByName}` : ""}`;
  const charge = visitingCharge && `visiting charge of ${formatRupees(visitingCharge)}`;
  if (state === "approved") {
    return {
      tone: "success",
      title: "Approved",
      text: `${formatRupees(total)} was approved ${when}. Thank you.`,
    };
  }
  if (state === "declined") {
    const next = billed
      ? " This job has since been billed."
      : `${charge ? ` A ${charge} applies.` : ""} If you change your mind, please call us.`;
    const text = `It was declined ${when}.${next}`;
    return { tone: "neutral", title: "Declined", text };
  }
  if (state === "withdrawn") {
    return {
      tone: "warning",
      title: "Withdrawn",
      text: "We have taken this estimate back. It needs no answer.",
    };
  }
  if (!open) {
    const text = billed ? "This job has since been billed." : "It can no longer be answered. Please call us.";
    return { tone: "neutral", title: "Closed", text };
  }
  return {
    tone: "primary",
    title: `${formatRupees(total)}, waiting for your approval`,
    text: `The work and parts are listed below.${charge ? ` If you decline, a ${charge} applies.` : ""}`,
  };
}

/** By its first amount, since a reversal leaves it at 0. */
export const isRefund = ({ firstAmount }: ReceiptPage["payment"]): boolean => Number(firstAmount) < 0;

/** A receipt that is void says only that. */
export function receiptNotices({
  payment,
  invoices,
}: Pick<ReceiptPage, "payment" | "invoices">): NoticeWords[] {
  if (payment.state === "reversed") {
    const text = `This ${isRefund(payment) ? "refund" : "payment"} was reversed, and no longer counts.`;
    return [{ tone: "danger", title: "Reversed", text }];
  }
  if (payment.state === "refused") {
    const text = "The office could not find this payment in its bank account. Please call us.";
    return [{ tone: "danger", title: "Not received", text }];
  }
  const notices: NoticeWords[] = [];
  if (payment.state === "toConfirm") {
    const text = "This receipt holds once the office has seen the payment in its bank account.";
    notices.push({ tone: "warning", title: "To be confirmed by the office", text });
  }
  if (invoices.length === 0 && !isRefund(payment)) {
    const text = "This has not been billed yet. The payment will count against its bill.";
    notices.push({ tone: "neutral", title: "Advance", text });
  }
  return notices;
}
