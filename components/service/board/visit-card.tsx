import type { KeyboardEvent, ReactElement } from "react";
import { useTimeZone } from "@/components/client/time-zone";
import { VisitBadge } from "@/components/service/visits/visit-badge";
import { Badge, type Tone } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/checkbox";
import { cn } from "@/components/ui/utils";
import type { Board } from "@/lib/service/visits/board";
import { ASK_WORDS, agreedDay, labelOf } from "@/lib/service/visits/card";
import { gapsIn } from "@/lib/service/visits/rules";
import { formatSlot, hasEnded, STATE_LABELS } from "@/lib/service/visits/visit";
import { formatInstant, formatShortDay } from "@/lib/values/day";
import { instantAt } from "@/lib/values/instant";
import { timeLeft, type Urgency } from "@/lib/values/time-left";
import { canMove, type Shown } from "./arrange";
import { useBoard } from "./board-context";
import { CardMenu } from "./card-menu";
import { useDraggable } from "./drag";
import { isMoveKey } from "./keyboard";
import { urgencyOf } from "./matching";

const DUE_TONES: Record<Urgency, Tone> = { pastDue: "danger", dueSoon: "warning", later: "neutral" };

/** Why a call is in the tray, where there is more to say than that it is new. */
function story(card: Shown, { today, crew }: Board): string {
  const agreed = agreedDay(card, today);
  const name = crew.find(({ id }) => id === (card.engineerId ?? card.returnsTo))?.name;
  const when = card.day ? ` ${formatShortDay(card.day)}` : "";
  if (agreed) return `Agreed for${when}${card.slot ? `, ${formatSlot(card.slot)}` : ""}`;
  if (card.engineerId === null) return "";
  if (card.state === "needsPart" && card.hasParts) return `Parts ready · ${name}`;
  if (hasEnded(card.state)) return `${STATE_LABELS[card.state]}${when} · ${name}`;
  return card.day ? `Not finished${when} · ${name}` : `No day yet · ${name}`;
}

function Progress({ card }: { card: Shown }): ReactElement | null {
  const { board } = useBoard();
  const timeZone = useTimeZone();
  const member = board.crew.find(({ id }) => id === card.engineerId);
  const gaps = member && !hasEnded(card.state) ? gapsIn(member, card, board.names) : [];
  const slotEnd = card.day && card.slot && instantAt(card.day, card.slot.slice(-5), timeZone);
  const isLate = slotEnd && slotEnd < board.now && (card.state === "planned" || card.state === "onTheWay");
  if (!card.slot && card.state === "planned" && gaps.length === 0 && !card.waitsForPart) return null;
  return (
    <p className="mt-0.5 flex flex-wrap items-center gap-x-1.5 gap-y-0.5 text-xs">
      {card.slot && (
        <span className={cn("font-medium tabular-nums", isLate && "text-danger")}>
          {formatSlot(card.slot)}
          {isLate && " has passed"}
        </span>
      )}
      {card.state !== "planned" && <VisitBadge state={card.state} since={card.since} />}
      {card.waitsForPart && !hasEnded(card.state) && <Badge tone="warning">Waiting for a part</Badge>}
      {gaps.length > 0 && <span className="text-warning">Outside coverage: {gaps.join(", ")}</span>}
    </p>
  );
}

export function VisitCard({ card, inTray = false }: { card: Shown; inTray?: boolean }): ReactElement {
  const { board, isSelected, select, selected, ask, setParams } = useBoard();
  const timeZone = useTimeZone();
  const drag = useDraggable([card]);
  const chosen = isSelected(card);
  const due = urgencyOf(card, board.now);
  const what = `${board.names.products[card.productId]} · ${board.names.brands[card.brandId]}`;
  const area = [card.pincode, card.route].filter(Boolean).join(" ") || card.address;
  // The tray's heading gives the area already.
  const where = (inTray && card.address) || [area, card.callNumber].filter(Boolean).join(" · ");
  const note = inTray && story(card, board);

  function handleKey(event: KeyboardEvent): void {
    if (!canMove(card) || !(event.key === " " || isMoveKey(event))) return;
    event.preventDefault();
    if (event.key === " ") select([card], !chosen);
    else ask({ about: "move", cards: chosen ? selected : [card], to: {} });
  }

  return (
    <li
      {...drag}
      aria-label={labelOf(card)}
      className={cn(
        "relative flex min-w-0 gap-2 rounded-md border bg-card py-1.5 pl-2 hover:border-input has-[[data-stop]:focus-visible]:outline-2 has-[[data-stop]:focus-visible]:outline-ring has-[[data-stop]:focus-visible]:-outline-offset-1",
        card.unsaved && "border-primary/60 border-dashed hover:border-primary",
        card.unsaved === "saving" && "animate-pulse",
        !inTray && hasEnded(card.state) && "bg-muted",
        chosen && "border-primary bg-primary-tint hover:border-primary",
      )}
    >
      <Checkbox
        tabIndex={-1}
        aria-label={`Select ${labelOf(card)}`}
        checked={chosen}
        onCheckedChange={(on) => select([card], on === true)}
        className={cn("z-1 mt-0.5", !canMove(card) && "invisible")}
      />
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-1.5">
          <button
            type="button"
            data-stop
            aria-keyshortcuts="Space M"
            title={[
              labelOf(card),
              card.address,
              card.dueAt && `Due by ${formatInstant(card.dueAt, timeZone)}`,
            ]
              .filter(Boolean)
              .join("\n")}
            onClick={() => setParams({ call: card.callId }, { history: "push" })}
            onKeyDown={handleKey}
            onKeyUp={(event) => event.key === " " && event.preventDefault()}
            className="min-w-0 flex-1 truncate text-left font-medium outline-none after:absolute after:inset-0"
          >
            {card.customerName}
          </button>
          {due && card.dueAt && <Badge tone={DUE_TONES[due]}>{timeLeft(card.dueAt, board.now)}</Badge>}
        </div>
        <p className="truncate text-muted-foreground text-xs">{what}</p>
        {where && <p className="truncate text-muted-foreground text-xs">{where}</p>}
        {inTray ? note && <p className="truncate text-xs">{note}</p> : <Progress card={card} />}
        {card.ask && card.latest && (
          <p className="truncate font-medium text-warning text-xs">Asks {ASK_WORDS[card.ask]}</p>
        )}
      </div>
      <CardMenu card={card} inTray={inTray} />
    </li>
  );
}
