import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { REVERSIBLE_DAYS } from "@/lib/money/settlements/cash";
import { formatDay } from "@/lib/values/day";
import { reverseSettlingAction } from "./actions";
import { describeCash } from "./figures";

export function Settlings({ onReversed }: { onReversed: () => void }): ReactElement | null {
  const { data, error } = useScreenQuery("listSettlings", {});

  async function reverse(id: number): ReturnType<typeof reverseSettlingAction> {
    const outcome = await reverseSettlingAction(id);
    if (outcome.ok) onReversed();
    return outcome;
  }

  if (error) {
    return (
      <p role="alert" className="text-danger">
        {error.message}
      </p>
    );
  }
  if (!data?.length) return null;
  return (
    <section className="flex flex-col gap-1">
      <h3 className="font-medium">Marked in the last {REVERSIBLE_DAYS} days</h3>
      <ul>
        {data.map((settling) => (
          <li key={settling.id} className="flex items-center gap-3 border-t py-1.5">
            <div className="min-w-0 flex-1">
              <p className="tabular-nums">{describeCash(settling)}</p>
              <p className="text-muted-foreground text-xs">
                {formatDay(settling.day)} · {settling.byName}
              </p>
            </div>
            <ConfirmedAction
              label="Reverse"
              icon={Undo2}
              title="Make this cash owed again"
              question="It goes back to the engineers who collected it."
              note={describeCash(settling)}
              action={() => reverse(settling.id)}
              done="The cash is owed again"
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
