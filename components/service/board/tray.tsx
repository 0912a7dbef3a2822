import { ChevronRight } from "lucide-react";
import { type ReactElement, useState } from "react";
import { deskPaths } from "@/components/client/desk";
import { Badge } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/checkbox";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";
import { countOf, formatCount } from "@/lib/values/text";
import type { Shown } from "./arrange";
import { useBoard } from "./board-context";
import { DROP_LOOK, useDraggable, useDropTarget } from "./drag";
import { urgencyOf } from "./matching";
import { byArea, byReason, type Group } from "./tray-groups";
import { VisitCard } from "./visit-card";

/** With more calls than this, the groups start closed, so that all the areas are in sight. */
const OPEN_UP_TO = 30;

function TrayGroup({ group, startsOpen }: { group: Group; startsOpen: boolean }): ReactElement {
  const { board, desk, isSelected, select } = useBoard();
  const [toggled, setOpen] = useState<boolean>();
  const open = toggled ?? startsOpen;
  const { title, detail, fix, cards } = group;
  const drag = useDraggable(cards);
  const pastDue = cards.filter((card) => urgencyOf(card, board.now) === "pastDue").length;
  return (
    <section aria-label={title} className="border-b">
      <div {...drag} className={cn("flex items-start gap-2 bg-card px-2.5", !fix && "sticky top-0 z-2")}>
        <Checkbox
          aria-label={`Select all ${cards.length}: ${title}`}
          checked={cards.every(isSelected)}
          onCheckedChange={(on) => select(cards, on === true)}
          className="mt-3.5 md:mt-2.5"
        />
        <button
          type="button"
          data-stop
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="flex min-w-0 flex-1 items-start gap-1.5 py-3 text-left -outline-offset-2 md:py-2"
        >
          <span className={cn("min-w-0 flex-1", fix ? "wrap-anywhere" : "truncate")}>
            <span className={cn(!fix && "font-medium tabular-nums")}>{title}</span>{" "}
            <span className="text-muted-foreground">{detail}</span>
          </span>
          {pastDue > 0 && !fix && <Badge tone="danger">{formatCount(pastDue)} late</Badge>}
          <span className="min-w-4 text-right font-medium tabular-nums">{formatCount(cards.length)}</span>
          <ChevronRight className={cn("mt-0.5 size-4 shrink-0 text-muted-foreground", open && "rotate-90")} />
        </button>
      </div>
      {fix && fix !== "call" && (
        <Link href={deskPaths(desk).coverage} className="link -mt-1 mb-2 ml-8.5 block w-fit text-xs">
          Open Coverage and Leave
        </Link>
      )}
      {open && (
        <ul className="flex flex-col gap-1 px-1.5 pb-1.5">
          {cards.map((card) => (
            <VisitCard key={card.callId} card={card} inTray />
          ))}
        </ul>
      )}
    </section>
  );
}

function useGroups(): Group[] {
  const { layout, matches, planner } = useBoard();
  const tray = layout.tray.filter(matches);
  if (!planner.draft) return byArea(tray);
  // A visit that could not be planned again is still on its day.
  const booked = planner.draft.request.callIds ? [...layout.lanes.values()].flat().filter(matches) : [];
  const waiting = new Map(
    [...booked, ...tray]
      .filter(({ unsaved, latest }) => latest && !unsaved)
      .map((card) => [card.callId, card]),
  );
  const leftOver = byReason(planner.draft, (callId) => waiting.get(callId));
  const explained = new Set(leftOver.flatMap(({ cards }) => cards));
  return [...leftOver, ...byArea(tray.filter((card) => !explained.has(card)))];
}

export function Tray({ className }: { className: string }): ReactElement {
  const { board, layout, planner, params } = useBoard();
  const groups = useGroups();
  const shown = groups.reduce((count, { cards }) => count + cards.length, 0);
  const drop = useDropTarget({ engineerId: null }, (card: Shown) => !layout.tray.includes(card));
  const unseen = board.unplannedCount - board.unplanned.length;
  const isLeftOver = planner.draft && (!planner.draft.request.callIds || groups.some(({ fix }) => fix));
  const isFiltered = params.due !== null || params.find !== "";
  return (
    <section
      {...drop}
      aria-label="Tray"
      data-pane
      className={cn("min-h-0 flex-col overflow-hidden rounded-md border bg-card", DROP_LOOK, className)}
    >
      <h2 className="flex h-11 shrink-0 items-center justify-between border-b bg-muted px-2.5 font-medium">
        {isLeftOver ? "Left over" : "To plan"}
        <span className="text-muted-foreground tabular-nums">{countOf(shown, "call")}</span>
      </h2>
      <div className="min-h-0 flex-1 scroll-pt-10 overflow-y-auto">
        {groups.map((group) => (
          <TrayGroup key={group.key} group={group} startsOpen={shown <= OPEN_UP_TO} />
        ))}
        {shown === 0 && (
          <p className="px-4 py-10 text-center text-muted-foreground">
            {isFiltered ? "No call here matches." : "Every open call has an engineer and a day."}
          </p>
        )}
        {unseen > 0 && !planner.draft && (
          <p className="p-2.5 text-muted-foreground">
            {formatCount(unseen)} more fall due later, or have no due time. They appear as these are planned.
          </p>
        )}
      </div>
    </section>
  );
}
