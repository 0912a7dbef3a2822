import type { ReactElement } from "react";
import type { FieldChange } from "@/lib/service/calls/history";
import { formatDay, formatInstant } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { fieldLabel, fieldText } from "./field-text";
import { useSheet } from "./sheet-context";
import type { Deed } from "./timeline";

/** A step that reached the office later than this also says when it happened. */
const LATE_MS = 120_000;

export function DeedDetails({
  changes,
  media,
  payment,
  relabelled,
  booking,
  visit,
  lateWork,
  contract,
  ask,
  rating,
  at,
}: Deed): ReactElement {
  const { desk, timeZone } = useSheet();
  const happened = visit?.at && Date.parse(at) - Date.parse(visit.at) > LATE_MS && visit.at;
  const words = visit?.reason || lateWork?.unused || contract?.words || ask?.reason || rating?.words;
  const { engineer, day } = booking?.before ?? {};
  const before = [engineer, day && formatDay(day)].filter(Boolean).join(", ");
  return (
    <>
      {happened && (
        <p className="text-muted-foreground">It happened at {formatInstant(happened, timeZone)}</p>
      )}
      {words && <p className="wrap-anywhere whitespace-pre-wrap">{words}</p>}
      {before && <p className="wrap-anywhere text-muted-foreground">Before: {before}</p>}
      {changes.map((change) =>
        payment && change.field === "collected" ? (
          <NewTotal key={change.field} {...change} />
        ) : (
          <Change key={`${change.field} ${change.to}`} {...change} />
        ),
      )}
      {relabelled && (
        <p className="text-muted-foreground">
          {fieldLabel("actualReceive", desk.role)}: now{" "}
          <span className="text-foreground">{relabelled === "code" ? "a closure code" : "an amount"}</span>
        </p>
      )}
      {media?.added && (
        <p className="wrap-anywhere text-muted-foreground">
          Service Images: added <span className="text-foreground">{media.added}</span>
        </p>
      )}
      {media?.removed && (
        <p className="wrap-anywhere text-muted-foreground">
          Service Images: removed <del>{media.removed}</del>
        </p>
      )}
    </>
  );
}

/** The total of a first payment is the payment itself. */
function NewTotal({ from, to }: FieldChange): ReactElement | null {
  if (from === null) return null;
  return (
    <p className="text-muted-foreground">
      Total now <span className="text-foreground">{formatRupees(to ?? "0.00")}</span>
    </p>
  );
}

function Change({ field, from, to }: FieldChange): ReactElement {
  const { desk, timeZone } = useSheet();
  return (
    <p className="wrap-anywhere whitespace-pre-wrap text-muted-foreground">
      {fieldLabel(field, desk.role)}:{" "}
      {from === null ? "empty" : <del>{fieldText(field, from, timeZone)}</del>} →{" "}
      {to === null ? "empty" : <span className="text-foreground">{fieldText(field, to, timeZone)}</span>}
    </p>
  );
}
