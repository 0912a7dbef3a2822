import type { KeyboardEvent, ReactElement } from "react";
import { cn } from "@/components/ui/utils";
import type { CrewMember } from "@/lib/service/coverage/coverage";
import { areaOf } from "@/lib/service/visits/card";
import { hasEnded } from "@/lib/service/visits/visit";
import { type Day, formatShortDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { laneAt } from "./arrange";
import { useBoard } from "./board-context";
import { EngineerName, useCoversHeld, useCrewOf } from "./crew";
import { DROP_LOOK, useDraggable, useDropTarget } from "./drag";
import { isMoveKey } from "./keyboard";
import { LoadBar, loadOf } from "./load-bar";
import { commonest } from "./tray-groups";

function Cell({ member, day }: { member: CrewMember; day: Day }): ReactElement {
  const { layout, params, setParams, selected, moveTo, ask, days, matches, day: openDay } = useBoard();
  const place = { engineerId: member.id, day };
  const cards = laneAt(layout, place);
  const planned = cards.filter(({ state }) => state === "planned");
  const drag = useDraggable(planned);
  const drop = useDropTarget(place, (card) => !cards.includes(card) || hasEnded(card.state));
  const { count, away, strays, isOver } = loadOf(member, day, cards);
  const isOpen = params.engineer === member.id && openDay === day;
  const areas = commonest(cards, (card) => card.route ?? areaOf(card)).map(([name]) => name);

  const found = params.find || params.due ? cards.filter(matches).length : 0;
  const remark = (found > 0 && `${found} found`) || away || (strays > 0 && `${strays} not covered`);

  function handleKey(event: KeyboardEvent): void {
    if (!isMoveKey(event)) return;
    event.preventDefault();
    if (selected.length > 0) moveTo(selected, place);
    else if (planned.length > 0) ask({ about: "move", cards: planned, to: {} });
  }

  return (
    <td
      {...drag}
      {...drop}
      className={cn("border-b border-l p-0", away && "bg-muted", isOver && "bg-danger-tint", DROP_LOOK)}
    >
      <button
        type="button"
        data-stop
        tabIndex={day === days[0] ? 0 : -1}
        aria-label={`${member.name}, ${formatShortDay(day)}: ${[away, count].filter(Boolean).join(", ")}`}
        aria-expanded={isOpen}
        title={areas.join(", ")}
        onClick={() => setParams(isOpen ? { engineer: null } : { engineer: member.id, day })}
        onKeyDown={handleKey}
        className={cn(
          "flex h-11 w-full flex-col justify-center gap-1 px-1 text-xs -outline-offset-2 hover:bg-foreground/4 md:px-2",
          found > 0 && "bg-warning-tint",
          isOpen && "bg-primary-tint ring-1 ring-primary ring-inset",
        )}
      >
        {away && cards.length === 0 ? (
          <span className="text-muted-foreground md:text-left">
            <span className="max-md:hidden">{away}</span>
            <span className="md:hidden">{away === "On leave" ? "Leave" : "Off"}</span>
          </span>
        ) : (
          <>
            <span className="flex w-full justify-center gap-1 text-muted-foreground">
              <span className="truncate max-md:hidden">{remark || areas[0]}</span>
              <span className="flex-1 text-left max-md:hidden">
                {!remark && areas.length > 1 && `+${areas.length - 1}`}
              </span>
              <span
                className={cn(
                  "tabular-nums",
                  cards.length > 0 && "font-medium text-foreground",
                  isOver && "text-danger",
                )}
              >
                {count}
              </span>
            </span>
            <LoadBar member={member} day={day} cards={cards} />
          </>
        )}
      </button>
    </td>
  );
}

function Row({ member }: { member: CrewMember }): ReactElement {
  const { days } = useBoard();
  const covers = useCoversHeld(member);
  return (
    <tr className={cn(covers === false && "[&_td_[aria-hidden]]:opacity-25")}>
      <th scope="row" className={cn("border-b p-0", covers && "bg-success-tint")}>
        <EngineerName member={member} day={days[0] ?? ""} />
      </th>
      {days.map((day) => (
        <Cell key={day} member={member} day={day} />
      ))}
    </tr>
  );
}

function DayHeading({ day, crew }: { day: Day; crew: CrewMember[] }): ReactElement {
  const { board, layout, setParams } = useBoard();
  const visits = crew.reduce((count, { id }) => count + laneAt(layout, { engineerId: id, day }).length, 0);
  const [weekday, date, month] = formatShortDay(day).split(" ");
  return (
    <th scope="col" className="border-b border-l bg-muted p-0">
      <button
        type="button"
        title="Show this day's visits"
        onClick={() => setParams({ view: "day", day }, { history: "push" })}
        className="flex h-10.75 w-full flex-col items-center justify-center -outline-offset-2 hover:bg-accent md:items-start md:px-2"
      >
        <span className={cn("font-medium max-md:text-xs", day === board.today && "text-primary-strong")}>
          {day === board.today ? "Today" : weekday} <span className="max-md:block">{date}</span>{" "}
          <span className="max-md:hidden">{month}</span>
        </span>
        <span className="font-normal text-muted-foreground text-xs max-md:hidden">
          {countOf(visits, "visit")}
        </span>
      </button>
    </th>
  );
}

export function DaysGrid(): ReactElement {
  const { days, layout, matches, params } = useBoard();
  const hasMatch = ({ id }: CrewMember): number =>
    Number(params.find !== "" && days.some((day) => laneAt(layout, { engineerId: id, day }).some(matches)));
  // The others stay, since a call that was found may be about to go to one of them.
  const crew = useCrewOf(days).sort((a, b) => hasMatch(b) - hasMatch(a));
  return (
    <table aria-label="Engineers by days" className="w-full table-fixed border-separate border-spacing-0">
      <thead className="sticky top-0 z-2">
        <tr>
          <th scope="col" className="w-28 border-b bg-muted px-2.5 text-left font-medium md:w-44">
            Engineer
          </th>
          {days.map((day) => (
            <DayHeading key={day} day={day} crew={crew} />
          ))}
        </tr>
      </thead>
      <tbody>
        {crew.map((member) => (
          <Row key={member.id} member={member} />
        ))}
      </tbody>
    </table>
  );
}
