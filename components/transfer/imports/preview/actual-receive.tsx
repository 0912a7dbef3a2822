import type { ReactElement } from "react";
import { useDesk } from "@/components/client/desk-context";
import { hasDuty } from "@/lib/platform/access/duties";
import type { ActualHolds } from "@/lib/transfer/imports/choices";
import type { ImportReport } from "@/lib/transfer/imports/report";
import { ACTUAL_OPTIONS, Picker } from "../controls";
import type { Answering } from "../use-file-import";

const EFFECTS: Record<ActualHolds, string> = {
  amount: "Each counts as money that the office has received, so the engineer owes that much less.",
  code: "A code is never money, so it changes nobody's debt.",
  either: "A number up to what was collected counts as received. A larger one is a code.",
};

export function ActualReceive({
  report: { actualReceive },
  answers,
  answer,
}: Answering & { report: ImportReport }): ReactElement | null {
  const mayChoose = hasDuty(useDesk(), "cash");
  if (!actualReceive) return null;
  if (!mayChoose) {
    return (
      <p className="wrap-anywhere rounded-md border px-3 py-2">
        On new calls, the numbers under “{actualReceive.heading}” will be kept as closure codes. Counting them
        as money received takes the cash duty.
      </p>
    );
  }
  const holds = answers.actualHolds ?? actualReceive.holds;
  return (
    <div className="space-y-1.5 rounded-md border px-3 py-2">
      <p className="wrap-anywhere">What are the numbers under “{actualReceive.heading}”?</p>
      <Picker
        label="They are"
        options={ACTUAL_OPTIONS}
        value={holds}
        onChange={(actualHolds) => answer({ actualHolds })}
      />
      <p className="text-muted-foreground">{EFFECTS[holds]}</p>
    </div>
  );
}
