import { CalendarOff, EllipsisVertical, MapPin, Phone } from "lucide-react";
import type { ReactElement } from "react";
import { deskPaths } from "@/components/client/desk";
import { ActionMenu } from "@/components/shell/action-menu";
import { cn } from "@/components/ui/utils";
import type { CrewMember } from "@/lib/service/coverage/coverage";
import { gapsIn } from "@/lib/service/visits/rules";
import type { Day } from "@/lib/values/day";
import { laneAt } from "./arrange";
import { useBoard } from "./board-context";
import { MENU_BUTTON } from "./card-menu";
import { useHeld } from "./drag";

/** A disabled engineer has a row only while he has visits on these days. */
export function useCrewOf(days: Day[]): CrewMember[] {
  const { board, layout } = useBoard();
  return board.crew.filter(
    ({ id, active }) => active || days.some((day) => laneAt(layout, { engineerId: id, day }).length > 0),
  );
}

/** Whether he covers every call that is being dragged or is selected. Null when there is nothing to say. */
export function useCoversHeld(member: CrewMember): boolean | null {
  const { board } = useBoard();
  const held = useHeld();
  if (held.length === 0 || !member.coverage) return null;
  return held.every((card) => gapsIn(member, card, board.names).length === 0);
}

export function EngineerName({ member, day }: { member: CrewMember; day: Day }): ReactElement {
  const { desk, ask } = useBoard();
  const covers = useCoversHeld(member);
  const { id, name, phone, coverage } = member;
  const areas = coverage && ([...coverage.pincodes, ...coverage.routes].join(", ") || "Anywhere");
  const items = [
    { label: `Call ${phone}`, icon: Phone, href: `tel:${phone}` },
    { label: "Mark leave…", icon: CalendarOff, onSelect: () => ask({ about: "leave", engineerId: id, day }) },
    { label: "Edit coverage", icon: MapPin, href: `${deskPaths(desk).coverage}?engineer=${id}` },
  ];
  return (
    <div className="relative flex min-h-11 min-w-0 items-center pl-2.5 text-left">
      <div className="min-w-0 flex-1" title={`${name}\n${areas ?? ""}`}>
        <p className="line-clamp-2 font-medium max-md:leading-4 md:line-clamp-1">{name}</p>
        <p
          className={cn(
            "truncate font-normal text-xs",
            covers ? "text-success" : "text-muted-foreground max-md:hidden",
          )}
        >
          {covers ? "Covers this" : (areas ?? "No coverage saved")}
        </p>
      </div>
      <ActionMenu
        heading={name}
        items={items}
        aria-label={`Menu of ${name}`}
        className={cn(MENU_BUTTON, "max-md:static max-md:w-5 max-md:after:absolute max-md:after:inset-0")}
      >
        <EllipsisVertical className="size-4" />
      </ActionMenu>
    </div>
  );
}
