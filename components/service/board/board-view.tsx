"use client";

import { Users } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useEffect, useRef } from "react";
import { deskPaths } from "@/components/client/desk";
import { useTimeZone } from "@/components/client/time-zone";
import { PageHeader } from "@/components/shell/page-header";
import { EmptyState } from "@/components/table/empty-state";
import { usePageKeys } from "@/components/table/keyboard";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import { countOf, formatCount } from "@/lib/values/text";
import { useBoard } from "./board-context";
import { DaysGrid } from "./days-grid";
import { DragProvider } from "./drag";
import { followArrows, holdFocusNear, isMoveKey } from "./keyboard";
import { LanePanel, OneDay } from "./lane";
import { Legend } from "./load-bar";
import { boardQuery } from "./params";
import { PlanBar } from "./plan-bar";
import { PlanControls } from "./plan-controls";
import { Questions } from "./questions";
import { SelectionBar } from "./selection-bar";
import { Toolbar } from "./toolbar";
import { Tray } from "./tray";

const CallSheet = dynamic(() => import("../calls/view/call-sheet").then((module) => module.CallSheet), {
  loading: () => null,
});

function OpenCall({ id, choices }: { id: number; choices: CallChoices }): ReactElement {
  const { desk, board, params, setParams, reload } = useBoard();
  const back = encodeURIComponent(boardQuery(deskPaths(desk).board, { ...params, call: null }));
  const host = {
    ...{ desk, choices, today: board.today, timeZone: useTimeZone(), onChanged: reload },
    openCall: (call: number | null) => setParams({ call }, { history: "push" }),
    andBack: (path: string) => `${path}?back=${back}`,
  };
  return <CallSheet id={id} host={host} />;
}

function Notices(): ReactElement | null {
  const { board, desk, failure } = useBoard();
  const look = "rounded-md px-3 py-1.5";
  if (failure)
    return (
      <p role="alert" className={cn(look, "bg-danger-tint text-danger")}>
        The board may be out of date. {failure}
      </p>
    );
  if (board.crew.length === 0 || board.crew.some(({ coverage }) => coverage)) return null;
  return (
    <p className={cn(look, "bg-warning-tint text-warning")}>
      Plan the day needs to know who covers which area.{" "}
      <Link href={deskPaths(desk).coverage} className="link">
        Set up coverage
      </Link>
    </p>
  );
}

function Panes(): ReactElement {
  const { board, params, loading, layout, question } = useBoard();
  const { view } = params;
  const opened = view === "day" ? undefined : board.crew.find(({ id }) => id === params.engineer);
  const refocus = useRef<() => void>(null);
  // A move or a dialog can take away the card that had the focus
  useEffect(() => {
    const timer = setTimeout(() => document.activeElement === document.body && refocus.current?.(), 50);
    return () => clearTimeout(timer);
  }, [layout, question]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons within
    <div
      onKeyDown={(event) => {
        refocus.current = holdFocusNear(event.target as HTMLElement);
        followArrows(event);
      }}
      onPointerDown={() => {
        refocus.current = null;
      }}
      className="relative flex min-h-80 flex-1 gap-2.5"
    >
      <Tray className={cn("flex-1 md:flex md:w-72 md:flex-none", view === "tray" ? "flex" : "hidden")} />
      <section
        aria-label="Visits"
        aria-busy={loading}
        data-pane
        className={cn(
          "min-w-0 flex-1 scroll-pt-11 overflow-y-auto rounded-md border bg-card aria-busy:opacity-50",
          view === "tray" && "max-md:hidden",
        )}
      >
        {board.crew.length === 0 && (
          <EmptyState
            icon={Users}
            title="No engineers yet"
            text="Once an admin has added them, their days appear here."
          />
        )}
        {board.crew.length > 0 && (view === "day" ? <OneDay /> : <DaysGrid />)}
      </section>
      {opened && <LanePanel member={opened} />}
    </div>
  );
}

export function BoardView({ choices }: { choices: CallChoices }): ReactElement {
  const { board, desk, params, setParams, planner, selected, select, ask } = useBoard();
  const partPending = choices.jobStatus.find(({ meaning }) => meaning === "partPending");
  usePageKeys((event) => {
    if (isMoveKey(event) && selected.length > 0) {
      event.preventDefault();
      ask({ about: "move", cards: selected, to: {} });
    }
    if (event.key !== "Escape") return;
    if (selected.length > 0) select(selected, false);
    else setParams({ engineer: null });
  });
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-2 p-3 md:gap-2.5 md:px-5 md:pb-2">
      <PageHeader
        title="Board"
        className="max-md:*:last:w-full max-md:*:last:flex-nowrap"
        description={
          <>
            {countOf(board.unplannedCount, "call")} to plan
            {board.waitingForPart > 0 && partPending && (
              <>
                {" · "}
                <Link
                  href={`${deskPaths(desk).list}?jobStatusId=${partPending.id}`}
                  className="underline decoration-current/30 underline-offset-2"
                >
                  {formatCount(board.waitingForPart)} waiting for a part
                </Link>
              </>
            )}
          </>
        }
      >
        <PlanControls />
      </PageHeader>
      <Notices />
      {planner.draft && <PlanBar draft={planner.draft} />}
      <Toolbar />
      <DragProvider>
        <Panes />
      </DragProvider>
      <div className="flex justify-between gap-4 text-muted-foreground text-xs max-lg:hidden">
        <p>Drag a call, an area or a day. Arrows go from one to the next, Space selects and M moves.</p>
        <Legend />
      </div>
      {selected.length > 0 && <SelectionBar />}
      <Questions />
      {params.call && <OpenCall id={params.call} choices={choices} />}
    </div>
  );
}
