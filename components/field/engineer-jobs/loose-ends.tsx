import type { ReactElement } from "react";
import { ConfirmButton } from "@/components/field/phone-ui/confirm-button";
import { keep } from "@/components/field/phone-ui/keep";
import type { Shown } from "@/components/field/phone-ui/shown";
import { CARD, NOTICE, PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { Deed, LateReason } from "@/lib/field/job-events/job-event";
import { changeEvent, type Queued } from "@/lib/field/phone-queue/phone-store";
import { formatRupees } from "@/lib/values/rupees";

/** Whether the call is with someone else, in the bin or gone is not his to know. */
const TAKEN_OFF = "was taken off your list. The office has what you sent.";

const WITH_OFFICE: Record<LateReason, string> = {
  reassigned: TAKEN_OFF,
  inBin: TAKEN_OFF,
  erased: TAKEN_OFF,
  cancelled: "had been cancelled when your work arrived. The office has what you sent.",
  reopened: "had been reopened when your work arrived. The office has what you sent.",
  finished: "had been finished when your work arrived. The office has what you sent.",
  rebooked: "was booked for another day meanwhile. The office has what you sent.",
  edited: "was changed by the office meanwhile. They have your version too, and will choose.",
  alike: "may have your payment twice. The office will check it.",
  stands: "has a payment that only the office can change now. They have been told.",
  notIssued: "has a bill of yours that could not be issued. The office has it, and any payment still counts.",
  unseenEstimate: "has an estimate that you had not seen. Your bill is issued, and the office has been told.",
  notSold: "has a contract of yours that could not be sold. The office has it, and any payment still counts.",
  checkSale: "has a contract of yours that the office will check. It stands.",
  notRecorded: "has an estimate or an answer that could not be recorded. The office has what you sent.",
};

const NAMES: Partial<Record<Deed["kind"], string>> = {
  photo: "A photo",
  sale: "A contract",
  invoice: "A bill",
  estimate: "An estimate",
};

function Refused({ event: { key, label, deed, setback } }: { event: Queued }): ReactElement {
  const what = "amount" in deed ? formatRupees(deed.amount) : (NAMES[deed.kind] ?? "An update");
  const change = (to: (event: Queued) => Queued | null): unknown => keep((tx) => changeEvent(tx, key, to));
  return (
    <div className={`${NOTICE} flex flex-wrap gap-2 *:grow`}>
      <p className="w-full">
        {what} for {label} was refused: {setback}
      </p>
      <button
        type="button"
        className={PLAIN_BUTTON}
        onClick={() => change(({ refused: _, setback: __, ...event }) => event)}
      >
        Try again
      </button>
      <ConfirmButton
        label="Remove"
        question="The office will never get it."
        answer="Remove it"
        onConfirm={() => change(() => null)}
      />
    </div>
  );
}

/** What did not simply go in. */
export function LooseEnds({ list, queue }: Shown): ReactElement {
  return (
    <>
      {queue.map((event) => event.refused && <Refused key={event.key} event={event} />)}
      {list.withOffice.length > 0 && (
        <details
          aria-label="With the office"
          open={list.withOffice.length === 1}
          className={`${CARD} px-3 *:py-2.5`}
        >
          <summary className="font-bold text-lg">With the office ({list.withOffice.length})</summary>
          {list.withOffice.map(({ label, reason, cash }) => (
            <p key={label}>
              <strong>{label}</strong> {WITH_OFFICE[reason]}
              {cash && reason !== "alike" && ` The ${formatRupees(cash)} in cash is yours to hand in.`}
              {cash && reason === "erased" && " It is not counted in Cash to hand in."}
            </p>
          ))}
        </details>
      )}
    </>
  );
}
