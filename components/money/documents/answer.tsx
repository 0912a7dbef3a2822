"use client";

import { type MouseEvent, type ReactElement, useEffect, useState } from "react";
import { useChange } from "@/components/client/use-change";
import { Button } from "@/components/ui/button";
import { answerEstimateAction } from "./actions";

/** `ifDeclined` is what the customer is told before a refusal is taken. */
type Props = { token: string; ifDeclined: string };

/** The second half of a double tap must not press a button that the first half has changed. */
const once =
  (act: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) act();
  };

/** The same answer twice changes nothing, and one that has come too late reloads the page. */
export function Answer({ token, ifDeclined }: Props): ReactElement {
  const [change, sending] = useChange();
  const [step, setStep] = useState<"loading" | "choosing" | "declining">("loading");
  useEffect(() => setStep("choosing"), []);
  const busy = sending || step === "loading";
  const declining = step === "declining";

  return (
    <div className="mt-2 mb-1 print:hidden">
      {declining && (
        <p role="alert" className="mb-2 min-h-11 content-center font-semibold md:min-h-8">
          {ifDeclined}
        </p>
      )}
      <div className="flex gap-2 *:min-w-28 phone:*:flex-1">
        <Button
          variant={declining ? "destructive" : "primary"}
          disabled={busy}
          onClick={once(() =>
            change(() => answerEstimateAction({ token, state: declining ? "declined" : "approved" })),
          )}
        >
          {declining ? "Yes, decline" : "Approve"}
        </Button>
        <Button
          variant="outline"
          disabled={busy}
          onClick={once(() => setStep(declining ? "choosing" : "declining"))}
        >
          {declining ? "Go back" : "Decline"}
        </Button>
      </div>
    </div>
  );
}
