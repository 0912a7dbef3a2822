import type { ReactElement, ReactNode } from "react";
import type { Seller } from "@/lib/money/billing/billing";
import { businessPhoneLink, readBusinessPhone } from "@/lib/values/business-phone";
import { formatState } from "@/lib/values/gst";
import { Facts } from "./facts";

type Props = { seller: Seller; title: string; facts: Record<string, ReactNode>; declaration?: string };

/** The seller, and which document this is. */
export function Heading({ seller, title, facts, declaration }: Props): ReactElement {
  const { logo, legalName, address, phone, gstin, state } = seller;
  return (
    <header className="border-foreground border-b pb-3 phone:-order-3">
      {declaration && <p className="mb-2 text-center font-semibold phone:text-left">{declaration}</p>}
      <div className="flex justify-between gap-x-6 gap-y-3 phone:flex-col">
        <div className="flex min-w-0 items-start gap-3">
          {logo && (
            <img src={logo} alt="" className="max-h-16 max-w-24 shrink-0 object-contain phone:max-w-16" />
          )}
          <div className="wrap-anywhere min-w-0">
            <p className="font-semibold text-lg leading-snug">{legalName}</p>
            <p className="whitespace-pre-line">{address}</p>
            {phone && (
              <p>
                Phone{" "}
                {readBusinessPhone(phone) ? (
                  <a href={businessPhoneLink(phone)} className="not-print:link">
                    {phone}
                  </a>
                ) : (
                  phone
                )}
              </p>
            )}
            {gstin && (
              <p>
                GSTIN <span className="font-medium">{gstin}</span>
                {state && <span className="inline-block whitespace-pre-wrap"> · {formatState(state)}</span>}
              </p>
            )}
          </div>
        </div>
        <div className="shrink-0">
          <h1 className="font-semibold text-lg leading-snug">{title}</h1>
          <Facts facts={facts} />
        </div>
      </div>
    </header>
  );
}
