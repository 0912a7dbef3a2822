import type { ReactElement, ReactNode } from "react";
import { describeWish } from "@/lib/care/asks/ask";
import { bookableDays } from "@/lib/care/booking/bookable-days";
import { MOST_STARS, POOR_RATING } from "@/lib/care/ratings/rating";
import type { Progress, ShownAsk } from "@/lib/care/tracking/progress";
import { AskForms } from "./ask-forms";
import { RatingForm } from "./rating-form";

const FATES: Partial<Record<ShownAsk["state"], string>> = {
  waiting: "Nothing changes until we confirm it here.",
  accepted: "We have accepted your request.",
  declined: "Sorry, we could not accept your request. Please call us, or ask again.",
  withdrawn: "You withdrew your request.",
  lapsed: "The booking was closed before we could answer.",
};

function Box({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="flex flex-col gap-3 rounded-md border bg-card p-4">
      <h2 className="font-semibold">{title}</h2>
      {children}
    </section>
  );
}

function Fate({ ask }: { ask: ShownAsk }): ReactElement {
  return (
    <p
      role="status"
      className={`rounded-md p-3 ${ask.state === "accepted" ? "bg-success-tint" : "bg-muted"}`}
    >
      <span className="font-medium">You asked {describeWish(ask)}.</span> {FATES[ask.state]}
    </p>
  );
}

/** What the customer can do at this stage, and what came of what they did. */
export function YourSay({ token, progress }: { token: string; progress: Progress }): ReactNode {
  const { stage, ask, stars, rated } = progress;
  if (stars || rated) {
    return (
      <Box title="Your rating">
        <p role="status">
          Thank you.{" "}
          {stars ? `You rated this service ${stars} out of ${MOST_STARS}.` : "This service has been rated."}
          {stars && stars <= POOR_RATING && " We are sorry that it fell short."}
        </p>
      </Box>
    );
  }
  if (stage === "closed") {
    return (
      <>
        {ask && <Fate ask={ask} />}
        <Box title="How was the service?">
          <RatingForm token={token} />
        </Box>
      </>
    );
  }
  return ask && <Fate ask={ask} />;
}

export function ChangeOfPlan({
  token,
  progress: { ask },
}: {
  token: string;
  progress: Progress;
}): ReactElement {
  return (
    <Box title="Need a change?">
      <AskForms token={token} waiting={ask?.state === "waiting" ? ask : null} {...bookableDays()} />
    </Box>
  );
}
