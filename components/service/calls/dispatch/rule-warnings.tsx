import type { ReactElement } from "react";
import useSWR from "swr";
import { send } from "@/components/client/send";
import type { Day } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { warnOfDispatchAction } from "./actions";
import { useSelection } from "./selection";

const MOST_SHOWN = 4;

/** Says what the board would warn of: coverage, leave, days off and capacity. */
export function RuleWarnings({
  engineerId,
  day,
}: {
  engineerId?: string | number | null;
  day?: Day;
}): ReactElement | null {
  const asked = { callIds: useSelection().chosen.map(({ id }) => id), engineerId, day };
  const { data: outcome } = useSWR(
    engineerId || day ? `dispatch warnings ${JSON.stringify(asked)}` : null,
    () => send(() => warnOfDispatchAction(asked)),
    { revalidateOnFocus: false, dedupingInterval: 0 },
  );
  if (!outcome || (outcome.ok && outcome.data.length === 0)) return null;
  const warnings = outcome.ok ? outcome.data : [];
  return (
    <div role="status" className="wrap-anywhere rounded-md bg-warning-tint p-2.5 text-warning">
      {!outcome.ok && <p>Coverage and leave could not be checked.</p>}
      {warnings.slice(0, MOST_SHOWN).map(({ rule, calls }) => (
        <p key={rule}>
          {rule} ({countOf(calls, "call")}).
        </p>
      ))}
      {warnings.length > MOST_SHOWN && <p>And {countOf(warnings.length - MOST_SHOWN, "more warning")}.</p>}
    </div>
  );
}
