import { type ReactElement, useState } from "react";
import { ignoreSecondTap } from "@/components/field/phone-ui/navigation";
import { NOTICE, PLAIN_BUTTON, PRIMARY_BUTTON } from "@/components/field/phone-ui/styles";
import type { AnswerDeed } from "@/lib/field/job-events/job-event";
import type { ShownEstimate } from "@/lib/field/phone-bills/with-unsent-bills";

type Answer = AnswerDeed["state"];
type Props = { estimate: ShownEstimate; onAnswer: (given: Answer) => void };

/** It asks before it overturns what the customer answered on the link. */
export function AnswerButtons({ estimate: { state, onLink }, onAnswer }: Props): ReactElement {
  const [doubted, setDoubted] = useState<Answer | null>(null);

  function answer(given: Answer): void {
    ignoreSecondTap();
    if (onLink && given !== state) setDoubted(given);
    else onAnswer(given);
  }

  if (doubted && doubted !== state)
    return (
      <>
        <p role="alert" className={NOTICE}>
          The customer {state} this on the link. Have they changed their mind?
        </p>
        <button type="button" className={PLAIN_BUTTON} onClick={() => onAnswer(doubted)}>
          Yes, it is {doubted} now
        </button>
      </>
    );
  return (
    <div className="flex gap-2 *:min-h-14 *:flex-1 *:text-lg">
      <button type="button" className={PLAIN_BUTTON} onClick={() => answer("declined")}>
        Decline
      </button>
      <button type="button" className={PRIMARY_BUTTON} onClick={() => answer("approved")}>
        Approve
      </button>
    </div>
  );
}
