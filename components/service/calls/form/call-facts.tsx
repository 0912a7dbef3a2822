import type { ReactElement } from "react";
import type { Call } from "@/lib/service/calls/call";
import { CALL_FIELDS } from "@/lib/service/calls/fields";
import { formatDay } from "@/lib/values/day";
import { actualText } from "../view/field-text";

/** What someone filling in Part II needs to know about the call. */
export function CallFacts({ call }: { call: Call }): ReactElement {
  const facts = [
    [CALL_FIELDS.brandId.label, call.names.brandId],
    [CALL_FIELDS.productId.label, call.names.productId],
    [CALL_FIELDS.serviceTypeId.label, call.names.serviceTypeId],
    [CALL_FIELDS.warrantyId.label, call.names.warrantyId],
    [CALL_FIELDS.engineerId.label, call.names.engineerId],
    [CALL_FIELDS.jobStatusId.label, call.names.jobStatusId],
    [CALL_FIELDS.gdDate.label, formatDay(call.gdDate)],
    [CALL_FIELDS.actualReceive.label, actualText(call)],
  ];
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-2 md:grid-cols-4">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt className="text-muted-foreground text-xs">{label}</dt>
          <dd className="wrap-anywhere font-medium">{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}
