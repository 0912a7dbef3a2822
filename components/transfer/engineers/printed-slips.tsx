import type { ReactElement } from "react";
import { createPortal } from "react-dom";
import { BusinessName } from "@/components/shell/business-context";
import type { Slip } from "@/lib/transfer/engineers/roster";

// An open dialog locks the page's scrolling, which would cut the paper off after one page.
const ONLY_SLIPS = `@media print {
  body > :not([data-slips]) { display: none !important }
  html body[data-scroll-locked] { overflow: visible !important; background: none }
}`;

/** While this is mounted, printing the page prints a slip for each engineer and nothing else. */
export function PrintedSlips({ slips, address }: { slips: Slip[]; address: string }): ReactElement {
  return createPortal(
    <div data-slips className="hidden grid-cols-2 print:grid">
      <style>{ONLY_SLIPS}</style>
      {slips.map(({ id, name, phone, password }) => (
        <section key={id} className="wrap-anywhere break-inside-avoid border border-input border-dashed p-5">
          <p className="flex text-xs">
            <BusinessName />
          </p>
          <h2 className="mb-2 font-semibold text-base">{name}</h2>
          <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1">
            <dt>Open</dt>
            <dd>{address}</dd>
            <dt>Mobile</dt>
            <dd>{phone}</dd>
            <dt>First password</dt>
            <dd className="font-mono font-semibold text-base tracking-wider">{password}</dd>
          </dl>
          <p className="mt-2 text-xs">You will be asked to choose your own password.</p>
        </section>
      ))}
    </div>,
    document.body,
  );
}
