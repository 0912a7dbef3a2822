import type { ReactElement } from "react";
import { Letterhead } from "@/components/shell/letterhead";
import { type Challan, challanNumber } from "@/lib/stock/defectives/defective";
import { formatDay } from "@/lib/values/day";
import { sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

const HEADINGS = ["No.", "Part", "HSN", "Call", "Model and serial", "Taken out"];

const Under = ({ children }: { children: string | null }): ReactElement => (
  <span className="block text-muted-foreground">{children}</span>
);

const joined = (...facts: (string | null)[]): string => facts.filter(Boolean).join(" · ");

export function ChallanPaper({ challan }: { challan: Challan }): ReactElement {
  const { id, brand, carrier, day, byName, cancelledByName, sender, items } = challan;
  const worth = sumMoney(items.map(({ value }) => value ?? null));
  return (
    <article
      aria-label={`Challan ${challanNumber(id)}`}
      className="flex shrink-0 flex-col gap-3 rounded-md border bg-card p-4 md:p-6 print:block print:space-y-3 print:border-0 print:p-0"
    >
      <Letterhead title="Delivery challan" note={`${challanNumber(id)} · ${formatDay(day)}`} />
      {cancelledByName && (
        <p className="border-2 border-danger p-2 text-center font-semibold text-danger">
          Cancelled by {cancelledByName}
        </p>
      )}
      {sender && (
        <div className="wrap-anywhere">
          <p className="font-semibold text-base">From {sender.legalName}</p>
          <p className="whitespace-pre-line">{sender.address}</p>
          {sender.gstin && <p>GSTIN {sender.gstin}</p>}
        </div>
      )}
      <div className="wrap-anywhere">
        <p className="font-semibold text-base">To {brand}</p>
        <p>Defective parts, returned after replacement. They are not for sale.</p>
        {carrier && <p>Sent by: {carrier}</p>}
      </div>
      <section aria-label="Parts sent">
        <ol className="border-foreground border-t tabular-nums md:hidden print:hidden">
          {items.map((item, index) => (
            <li key={index} className="wrap-anywhere border-b py-2">
              <p className="flex justify-between gap-3 font-medium">
                {index + 1}. {item.name}
                <span className="whitespace-nowrap">{item.value && formatRupees(item.value)}</span>
              </p>
              <Under>
                {joined(item.code, item.hsn && `HSN ${item.hsn}`, `taken out ${formatDay(item.fittedOn)}`)}
              </Under>
              <Under>{joined(item.callNumber, item.customerName, item.modelNumber, item.serial)}</Under>
            </li>
          ))}
          <li className="flex justify-between gap-3 py-2 font-semibold">
            {countOf(items.length, "piece")} in all <span>{worth && formatRupees(worth)}</span>
          </li>
        </ol>
        <table className="w-full text-left tabular-nums not-print:max-md:hidden print:text-[9pt] [&_td]:border-b [&_td]:p-1.5 [&_td]:align-top [&_th]:p-1.5 [&_tr]:break-inside-avoid">
          <thead className="border-foreground border-b">
            <tr>
              {HEADINGS.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
              {worth && <th className="text-right">Value</th>}
            </tr>
          </thead>
          <tbody>
            {items.map((item, index) => (
              <tr key={index}>
                <td>{index + 1}</td>
                <td className="wrap-anywhere">
                  {item.name}
                  <Under>{item.code}</Under>
                </td>
                <td>{item.hsn}</td>
                <td className="wrap-anywhere">
                  {item.callNumber}
                  <Under>{item.customerName}</Under>
                </td>
                <td className="wrap-anywhere">
                  {item.modelNumber}
                  <Under>{item.serial}</Under>
                </td>
                <td>{formatDay(item.fittedOn)}</td>
                {worth && (
                  <td className="whitespace-nowrap text-right">{item.value && formatRupees(item.value)}</td>
                )}
              </tr>
            ))}
            <tr className="font-semibold">
              <td colSpan={HEADINGS.length}>{countOf(items.length, "piece")} in all</td>
              {worth && <td className="whitespace-nowrap text-right">{formatRupees(worth)}</td>}
            </tr>
          </tbody>
        </table>
      </section>
      <div className="wrap-anywhere grid break-inside-avoid grid-cols-2 gap-8 pt-14 *:border-foreground *:border-t *:pt-1">
        <p>Made by {byName}</p>
        <p>Received for {brand}, with date and stamp</p>
      </div>
    </article>
  );
}
