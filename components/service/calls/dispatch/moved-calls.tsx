import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { DialogFooter } from "@/components/ui/dialog";
import type { MovedCall, SeenCall } from "@/lib/service/calls/call";
import { formatDay } from "@/lib/values/day";
import { formatCount } from "@/lib/values/text";
import { useSelection } from "./selection";

type MovedCallsProps = {
  moved: MovedCall[];
  message: string;
  /** The selection to send instead. */
  onAnswer: (selection: SeenCall[]) => void;
  onGiveUp: () => void;
};

function describe({ engineer, status, now: { visitDate } }: MovedCall): string {
  return [engineer ?? "No engineer", status, visitDate && `visit on ${formatDay(visitDate)}`]
    .filter(Boolean)
    .join(", ");
}

/** Lists what colleagues have done to the selected calls, and asks whose choice stands. */
export function MovedCalls({ moved, message, onAnswer, onGiveUp }: MovedCallsProps): ReactElement {
  const { chosen } = useSelection();
  const movedIds = new Set(moved.map(({ now }) => now.id));
  const others = chosen.filter(({ id }) => !movedIds.has(id));
  const them = moved.length === 1 ? "it" : "them";
  return (
    <>
      <div className="rounded-md bg-warning-tint p-2.5">
        <p role="alert" className="font-medium text-warning">
          {message}
        </p>
        <ul
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
          aria-label="Changed calls"
          className="mt-1.5 flex max-h-40 flex-col gap-1 overflow-y-auto"
        >
          {moved.map((call) => (
            <li key={call.now.id} className="wrap-anywhere">
              <span className="font-medium">{call.label}</span>: {describe(call)}
              {call.editor && <span className="text-muted-foreground"> (by {call.editor})</span>}
            </li>
          ))}
        </ul>
      </div>
      <DialogFooter className="flex-wrap">
        <Button variant="outline" onClick={() => onAnswer([...others, ...moved.map(({ now }) => now)])}>
          {others.length > 0
            ? `Overwrite, and update all ${formatCount(chosen.length)}`
            : `Overwrite ${them}`}
        </Button>
        <Button data-attention onClick={others.length > 0 ? () => onAnswer(others) : onGiveUp}>
          {others.length > 0 ? `Update only the other ${formatCount(others.length)}` : `Leave ${them} alone`}
        </Button>
      </DialogFooter>
    </>
  );
}
