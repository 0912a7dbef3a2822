import type { ReactElement, ReactNode } from "react";
import { fieldText } from "@/components/service/calls/view/field-text";
import { Signed } from "@/components/service/calls/view/signed";
import { Letterhead } from "@/components/shell/letterhead";
import { cn } from "@/components/ui/utils";
import { settings } from "@/lib/platform/settings/settings";
import type { Call } from "@/lib/service/calls/call";
import { CALL_FIELDS, type CallField, isMasterField, type PartTwoField } from "@/lib/service/calls/fields";
import type { SignedCall } from "@/lib/service/calls/get-call";
import { describeQuantity } from "@/lib/stock/catalogue/part";
import type { Movement } from "@/lib/stock/ledger/movement";

/** The customer sees the sheet, so it holds no Part II figure even when an admin prints it. */
type SheetField = Exclude<CallField, PartTwoField>;

const SECTIONS: Record<string, SheetField[]> = {
  Customer: ["customerName", "contactNumber", "route", "address"],
  Appliance: ["brandId", "productId", "modelNumber", "indoorSerial", "outdoorSerial", "purchaseDate"],
  Visit: ["callDate", "visitDate", "engineerId", "serviceTypeId", "warrantyId", "gdDate", "remarks", "parts"],
};

const FULL_WIDTH: SheetField[] = ["address", "remarks", "parts"];

function written(call: Call, field: SheetField): string {
  if (field === "engineerId") return call.engineerName ?? "";
  const value = isMasterField(field) ? call.names[field] : call[field];
  return value === null ? "" : fieldText(field, String(value), settings().TIME_ZONE);
}

const describeFit = ({ part, quantity }: Movement): string =>
  `${describeQuantity(part.name, quantity, part.unit)} (${part.code})`;

export function JobSheet({ call, signature, fits }: SignedCall & { fits: Movement[] }): ReactElement {
  return (
    <article className="space-y-4 rounded-md border bg-card p-4 md:p-8 print:border-0 print:p-0">
      <Letterhead title="Job sheet" note={call.callNumber ? `Call Number ${call.callNumber}` : ""} />
      {Object.entries(SECTIONS).map(([title, fields]) => (
        <section key={title}>
          <h2 className="mb-1 font-semibold">{title}</h2>
          <dl className="grid grid-cols-2 gap-x-4 gap-y-2 sm:grid-cols-3 print:grid-cols-3">
            {fields.map((field) => (
              <Line
                key={field}
                label={CALL_FIELDS[field].label}
                value={written(call, field)}
                className={FULL_WIDTH.includes(field) ? "col-span-full" : undefined}
              />
            ))}
          </dl>
        </section>
      ))}
      <dl className="grid break-inside-avoid grid-cols-2 gap-x-4 gap-y-2">
        {fits.length > 0 && (
          <Line label="Parts fitted" value={fits.map(describeFit).join("\n")} className="col-span-full" />
        )}
        <Line label="Work done" value={written(call, "workDone")} className="col-span-full min-h-28" />
        <Line label="Amount paid by the customer" value={written(call, "collected")} />
        <Line label="Date" />
        <Line label="Engineer's signature" className="min-h-24" />
        <Line
          label="Customer's signature"
          value={signature && <Signed signature={signature} timeZone={settings().TIME_ZONE} />}
          className="min-h-24"
        />
      </dl>
    </article>
  );
}

/** An empty value leaves a line to write on. */
function Line({
  label,
  value,
  className,
}: {
  label: string;
  value?: ReactNode;
  className?: string;
}): ReactElement {
  return (
    <div className={cn("border-input border-b pb-0.5", className)}>
      <dt className="text-muted-foreground text-xs">{label}</dt>
      <dd className="wrap-anywhere min-h-5 whitespace-pre-wrap">{value}</dd>
    </div>
  );
}
