import type { ReactElement } from "react";
import { PleaseWait } from "@/components/directory/business/please-wait";
import { cn } from "@/components/ui/utils";
import { openReceipt } from "@/lib/money/invoices/receipts";
import { GUEST } from "@/lib/platform/access/actor";
import { formatDay } from "@/lib/values/day";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import { openLink } from "@/lib/web/visitor";
import { Facts, Titled } from "./facts";
import { Foot } from "./foot";
import { Heading } from "./heading";
import { Notice } from "./notice";
import { isRefund, receiptNotices } from "./notices";
import { Parties } from "./parties";
import { PrintFrame } from "./print-frame";
import { UnknownLink } from "./unknown-link";
import { inWords, unsigned } from "./wording";

const WORDS = {
  payment: { title: "Receipt", party: "Received from", amount: "Amount", by: "Taken by" },
  refund: { title: "Refund voucher", party: "Refunded to", amount: "Amount refunded", by: "Given by" },
};

export async function ReceiptScreen({ token }: { token: string }): Promise<ReactElement> {
  const page = await openLink(() => openReceipt(GUEST, { token }));
  if (!page) return <UnknownLink />;
  if ("waitSeconds" in page) return <PleaseWait {...page} />;

  const { seller, number, buyer, job, payment, invoices } = page;
  const words = WORDS[isRefund(payment) ? "refund" : "payment"];
  const notices = receiptNotices(page);
  const stamp = notices.find(({ tone }) => tone === "danger")?.title;
  const first = unsigned(payment.firstAmount);
  const amount = payment.state === "reversed" ? first : unsigned(payment.amount);
  return (
    <PrintFrame name={`${words.title} ${number}`} stamp={stamp}>
      <Heading seller={seller} title={words.title} facts={{ Number: number, Date: formatDay(payment.day) }} />
      {notices.map((notice) => (
        <Notice key={notice.title} {...notice} />
      ))}
      <Parties title={words.party} buyer={buyer} job={job} />
      <section className="grid grid-cols-2 gap-x-6 gap-y-3 border-t pt-3 phone:-order-1 phone:grid-cols-1 phone:border-t-0 phone:border-b phone:pb-3">
        <Titled title={words.amount}>
          <p className={cn("font-semibold text-2xl tabular-nums", stamp && "line-through")}>
            {formatRupees(amount)}
          </p>
          <p>{inWords(amount)}</p>
        </Titled>
        <Facts
          facts={{
            Method: METHOD_NAMES[payment.method],
            Reference: payment.reference,
            [words.by]: payment.takenByName,
            "Corrected from": amount !== first && formatRupees(first),
            [invoices.length > 1 ? "Against bills" : "Against bill"]: invoices.join(", "),
          }}
        />
      </section>
      <Foot legalName={seller.legalName} />
    </PrintFrame>
  );
}
