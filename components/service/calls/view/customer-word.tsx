import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { AskButtons } from "@/components/service/asks/ask-buttons";
import { CalledBack } from "@/components/service/asks/called-back";
import { Stars } from "@/components/service/asks/stars";
import { describeWish } from "@/lib/care/asks/ask";
import { needsCallBack } from "@/lib/care/ratings/rating";
import type { Call } from "@/lib/service/calls/call";
import { formatDay } from "@/lib/values/day";
import { Section } from "./section";
import { LIVE, useSheet } from "./sheet-context";

type Props = { call: Call; reread: () => Promise<unknown> };

/** The ask that waits and the rating, when the customer has sent either. */
export function CustomerWord({ call, reread }: Props): ReactElement {
  const { onChanged } = useSheet();
  const { data, mutate } = useScreenQuery("viewCustomerWord", { callId: call.id }, LIVE);
  const { ask, rating } = data ?? {};
  const rereadAll = (): Promise<unknown> => Promise.all([mutate(), reread(), onChanged()]);
  return (
    <>
      {ask && (
        <section
          aria-label="Customer's request"
          className="flex flex-col items-start gap-2 border-b bg-warning-tint px-5 py-3"
        >
          <p className="wrap-anywhere">
            <span className="font-medium text-warning">The customer asks {describeWish(ask)}.</span>{" "}
            {ask.reason}
          </p>
          <AskButtons key={ask.id} ask={ask} reread={rereadAll} />
        </section>
      )}
      {rating && (
        <Section
          title="Rating"
          actions={needsCallBack(rating) && !call.inBin && <CalledBack rating={rating} reread={rereadAll} />}
        >
          <p className="wrap-anywhere whitespace-pre-wrap">
            <Stars stars={rating.stars} /> {rating.comment}
          </p>
          {rating.calledBackOn && (
            <p className="wrap-anywhere mt-1 whitespace-pre-wrap text-muted-foreground">
              {rating.calledBackByName} called back on {formatDay(rating.calledBackOn)}:{" "}
              {rating.calledBackNote}
            </p>
          )}
        </Section>
      )}
    </>
  );
}
