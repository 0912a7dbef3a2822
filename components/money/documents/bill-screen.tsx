import type { Metadata } from "next";
import { cache, type ReactElement } from "react";
import { PleaseWait } from "@/components/directory/business/please-wait";
import { type BillPage, openBill } from "@/lib/money/invoices/bill-page";
import { GUEST } from "@/lib/platform/access/actor";
import { today } from "@/lib/platform/settings/today";
import { formatDay, formatMonth } from "@/lib/values/day";
import { formatState } from "@/lib/values/gst";
import { openLink, type TurnedAway } from "@/lib/web/visitor";
import { CallList } from "./call-list";
import { Foot } from "./foot";
import { Heading } from "./heading";
import { Lines } from "./lines";
import { documentMetadata } from "./metadata";
import { Notice } from "./notice";
import { Parties } from "./parties";
import { PrintFrame } from "./print-frame";
import { Standing } from "./standing";
import { UnknownLink } from "./unknown-link";
import { billTitle, copyMarks } from "./wording";

const COMPOSITION = "Composition taxable person, not eligible to collect tax on supplies";

/** `job` is the token of the call's tracking link. */
export type BillLink = { token: string; job?: string };

const readBill = cache(
  (token: string, job?: string): Promise<BillPage | TurnedAway | null> =>
    openLink(() => openBill(GUEST, { token, job })),
);

export async function billMetadata({ token, job }: BillLink): Promise<Metadata> {
  const page = await readBill(token, job);
  return documentMetadata(
    page && "invoice" in page ? `${billTitle(page.invoice)} ${page.invoice.number}` : "Your bill",
  );
}

/** The invoice goes to no client component, since it holds the office's own reason for a cancellation. */
export async function BillScreen({ token, job }: BillLink): Promise<ReactElement> {
  const page = await readBill(token, job);
  if (!page) return <UnknownLink />;
  if ("waitSeconds" in page) return <PleaseWait {...page} />;

  const { seller, invoice, notes, calls, upi, ratePath } = page;
  const { number, day, scheme, buyer, corrects, cancelled, brandMonth } = invoice;
  const title = billTitle(invoice);
  const asksForMoney = !corrects && !cancelled;
  const isTaxed = scheme === "regular";
  return (
    <PrintFrame
      name={`${title} ${number}`}
      marks={copyMarks(invoice.lines)}
      stamp={cancelled ? "Cancelled" : undefined}
    >
      <Heading
        seller={seller}
        title={title}
        declaration={scheme === "composition" ? COMPOSITION : undefined}
        facts={{ Number: number, Date: formatDay(day) }}
      />
      {cancelled && (
        <Notice
          tone="danger"
          title="CANCELLED"
          text={`This ${title.toLowerCase()} was cancelled on ${formatDay(cancelled.day)}. ${corrects ? "It gives no credit." : "Do not pay against it."}`}
        />
      )}
      {corrects && (
        <Notice
          tone="neutral"
          title={`Against ${isTaxed ? "invoice" : "bill"} ${corrects.number} of ${formatDay(corrects.day)}`}
          text={`Reason: ${invoice.reason}`}
        />
      )}
      <Parties
        title={corrects ? "Credited to" : "Billed to"}
        buyer={buyer}
        job={invoice.job}
        facts={{
          "For the month": brandMonth && formatMonth(brandMonth),
          "Place of supply": isTaxed && buyer.state && formatState(buyer.state),
          "Reverse charge": isTaxed && "No",
        }}
      />
      <Lines document={invoice} sellerState={seller.state} isCredit={corrects !== null} />
      {asksForMoney && <Standing {...{ invoice, notes, upi }} today={today()} />}
      {ratePath && (
        <p className="mt-3 rounded-md border border-input px-3 phone:-order-1 print:hidden">
          How did we do?{" "}
          <a href={ratePath} className="link inline-block py-3">
            Rate this service
          </a>
        </p>
      )}
      <Foot
        legalName={seller.legalName}
        {...(asksForMoney && { bank: seller.bank, terms: invoice.brandId ? null : seller.terms })}
      />
      {calls.length > 0 && <CallList number={number} calls={calls} />}
    </PrintFrame>
  );
}
