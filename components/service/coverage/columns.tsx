import { CalendarOff, Pencil } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { Leave } from "@/lib/service/coverage/coverage";
import type { CoveredEngineer } from "@/lib/service/coverage/list-coverage";
import { describeAreas, describeWeekdays } from "@/lib/service/coverage/wording";
import type { Day } from "@/lib/values/day";
import { formatDays } from "@/lib/values/day-range";

type Open = (engineerId: number) => void;

const WHOLE_LINE = "max-md:col-span-full";

const wrapped = (text: string): ReactElement => (
  <span
    title={text}
    className="whitespace-normal max-md:wrap-anywhere md:line-clamp-2 md:my-1 md:min-w-24 md:leading-4"
  >
    {text}
  </span>
);

const namesOrAny = (names: string[] | undefined): ReactNode =>
  names &&
  (names.length > 0 ? wrapped(names.join(", ")) : <span className="text-muted-foreground">Any</span>);

function nextLeave([next, ...later]: Leave[], today: Day): ReactElement | null {
  if (!next) return null;
  const isNow = next.from <= today;
  const days = formatDays(next).replaceAll(`/${today.slice(0, 4)}`, "");
  return (
    <span title={[next, ...later].map(formatDays).join("\n")}>
      <Badge tone={isNow ? "warning" : "neutral"}>{isNow && next.to === today ? "Today" : days}</Badge>
      {later.length > 0 && <span className="ml-1 text-muted-foreground text-xs">+{later.length}</span>}
    </span>
  );
}

export function crewColumns(today: Day, onEdit: Open, onLeave: Open): Column<CoveredEngineer>[] {
  return [
    {
      id: "name",
      header: "Engineer",
      meta: { card: "title", pinned: "left", className: "font-medium" },
      cell: ({ row }) => clipped(row.original.name, "md:max-w-48"),
    },
    {
      id: "areas",
      header: "Areas",
      meta: { className: `${WHOLE_LINE} tabular-nums` },
      cell: ({ row: { original } }) =>
        original.named ? wrapped(describeAreas(original.named)) : <Badge tone="warning">No coverage</Badge>,
    },
    {
      id: "products",
      header: "Products",
      meta: { className: WHOLE_LINE },
      cell: ({ row }) => namesOrAny(row.original.named?.products),
    },
    {
      id: "brands",
      header: "Brands",
      cell: ({ row }) => namesOrAny(row.original.named?.brands),
    },
    {
      id: "capacity",
      header: "Calls a day",
      meta: { className: "tabular-nums md:text-right" },
      cell: ({ row }) => row.original.named?.dailyCapacity,
    },
    {
      id: "off",
      header: "Day off",
      cell: ({ row }) => describeWeekdays(row.original.named?.weeklyOff ?? []) || null,
    },
    { id: "leave", header: "Leave", cell: ({ row }) => nextLeave(row.original.leave, today) },
    {
      id: "actions",
      header: () => <span className="sr-only">Actions</span>,
      meta: { card: "foot", pinned: "right", className: "md:w-0" },
      cell: ({ row: { original: member } }) => (
        <div className="flex gap-2 max-md:*:flex-1 max-md:*:border md:gap-0">
          <Button
            variant="ghost"
            size="sm"
            aria-label={`Edit coverage of ${member.name}`}
            onClick={() => onEdit(member.id)}
          >
            <Pencil className="md:hidden" />
            Edit
          </Button>
          <Button
            variant="ghost"
            size="sm"
            aria-label={`Leave for ${member.name}`}
            onClick={() => onLeave(member.id)}
          >
            <CalendarOff className="md:hidden" />
            Leave
          </Button>
        </div>
      ),
    },
  ];
}
