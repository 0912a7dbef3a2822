import type { ReactElement } from "react";
import { METHOD_LABELS } from "@/lib/money/settlements/cash";
import type { FieldChange, HistoryEntry } from "@/lib/service/calls/history";
import { formatInstant } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { describeDeed } from "../payments/wording";
import { fieldLabel, fieldText } from "./field-text";
import { useSheet } from "./sheet-context";

const DEEDS: Record<HistoryEntry["action"], string> = {
  created: "added the call",
  updated: "edited the call",
  deleted: "moved the call to the bin",
  restored: "restored the call",
};

const SOURCES: Record<NonNullable<HistoryEntry["source"]>, string> = {
  import: "by import",
  undo: "by undoing an import",
  dispatch: "in a bulk dispatch",
  board: "on the board",
  plan: "by a plan",
  unplan: "by undoing a dispatch",
  commission: "to match its commission payouts",
  rates: "through its rates",
  merge: "by merging two values",
  settlement: "in Evening cash",
};

function describeHandIn(
  { amount, method }: NonNullable<HistoryEntry["handIn"]>,
  source: HistoryEntry["source"],
): string {
  if (method === "earlier" && source) {
    const mark = amount.startsWith("-") ? "owed again" : "settled before Callbook";
    return `marked ${formatRupees(amount.replace("-", ""))} as ${mark}`;
  }
  const deed = amount.startsWith("-") ? "reversed" : "recorded";
  return `${deed} a hand-in of ${formatRupees(amount.replace("-", ""))} (${METHOD_LABELS[method]})`;
}

function headline({ action, source, handIn, payment }: HistoryEntry): string {
  if (payment) return describeDeed(payment);
  return handIn ? describeHandIn(handIn, source) : DEEDS[action];
}

export function CallHistory({ history }: { history: HistoryEntry[] }): ReactElement {
  return (
    <ol className="flex flex-col gap-2.5">
      {history.map((entry) => (
        <Entry key={entry.id} {...entry} />
      ))}
    </ol>
  );
}

function Entry(entry: HistoryEntry): ReactElement {
  const { at, actorName, source, changes, media, payment, relabelled } = entry;
  const { desk, timeZone } = useSheet();
  return (
    <li className="border-l-2 pl-3">
      <div className="flex flex-wrap justify-between gap-x-3">
        <p>
          <span className="font-medium">{actorName}</span> {headline(entry)} {source && SOURCES[source]}
        </p>
        <time dateTime={at} className="text-muted-foreground text-xs tabular-nums leading-5">
          {formatInstant(at, timeZone)}
        </time>
      </div>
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
    </li>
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
