import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { IconAction } from "@/components/table/icon-action";
import { SearchBox } from "@/components/table/search-box";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/utils";
import { addDays } from "@/lib/values/day";
import { formatCount } from "@/lib/values/text";
import { DUE_SOON_HOURS } from "@/lib/values/time-left";
import { useBoard } from "./board-context";
import { urgencyOf } from "./matching";
import type { BoardParams } from "./params";

const DUE_FILTERS = [
  { due: "dueSoon", label: `Due within ${DUE_SOON_HOURS} hours`, tone: "warning" },
  { due: "pastDue", label: "Past due", tone: "danger" },
] as const;

function Views(): ReactElement {
  const { params, setParams, layout } = useBoard();
  const views: [BoardParams["view"], string][] = [
    ["tray", `Tray ${formatCount(layout.tray.length)}`],
    ["days", "Days"],
    ["day", "One day"],
  ];
  return (
    <div className="flex max-md:flex-1">
      {views.map(([view, label]) => (
        <Button
          key={view}
          variant="outline"
          size="sm"
          aria-pressed={params.view === view}
          onClick={() => setParams({ view, engineer: null }, { history: "push" })}
          className={cn(
            "-ml-px rounded-none first:ml-0 first:rounded-l-md last:rounded-r-md aria-pressed:z-1 max-md:flex-1 max-md:px-1",
            view === "tray" && "md:hidden",
            view === "days" && "md:rounded-l-md",
          )}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

function Paging(): ReactElement {
  const { board, params, setParams } = useBoard();
  function turn(days: number): void {
    const from = addDays(params.from ?? board.today, days);
    setParams({ from: from === board.today ? null : from, day: null, engineer: null });
  }
  return (
    <div className="flex items-center">
      <IconAction label="Earlier days" icon={ChevronLeft} onClick={() => turn(-board.days)} />
      <Button
        variant="ghost"
        size="sm"
        className="max-md:hidden"
        onClick={() => setParams({ from: null, day: null })}
      >
        Today
      </Button>
      <IconAction label="Later days" icon={ChevronRight} onClick={() => turn(board.days)} />
    </div>
  );
}

export function Toolbar(): ReactElement {
  const { board, layout, params, setParams } = useBoard();
  const cards = [...layout.tray, ...[...layout.lanes.values()].flat()];
  const count = (due: BoardParams["due"]): number =>
    new Set(cards.filter((card) => urgencyOf(card, board.now) === due).map(({ callId }) => callId)).size;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <div className="flex items-center gap-2 max-md:w-full max-md:overflow-x-auto">
        <SearchBox
          label="Find on the board"
          placeholder="Find"
          value={params.find}
          onSearch={(find) => setParams({ find })}
          className="shrink-0 max-md:w-24 max-md:flex-1 md:w-72"
        />
        {DUE_FILTERS.map(({ due, label, tone }) => (
          <Button
            key={due}
            variant="outline"
            size="sm"
            aria-pressed={params.due === due}
            title="Of the calls in the tray and on these days"
            onClick={() => setParams({ due: params.due === due ? null : due })}
          >
            {label}
            <Badge tone={count(due) > 0 ? tone : "neutral"}>{formatCount(count(due))}</Badge>
          </Button>
        ))}
      </div>
      <div className="flex flex-1 items-center justify-end gap-2 max-md:flex-row-reverse">
        <Paging />
        <Views />
      </div>
    </div>
  );
}
