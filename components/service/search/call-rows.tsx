import { List, RotateCw } from "lucide-react";
import type { ReactElement } from "react";
import { StatusBadge } from "@/components/service/calls/values";
import { CommandGroup, CommandItem } from "@/components/ui/command";
import type { FoundCall, FoundCalls } from "@/lib/service/calls/find-calls";
import { formatDay } from "@/lib/values/day";
import type { CallSearch } from "./use-found-calls";

type CallRowsProps = CallSearch & { onOpen: (callId: number) => void; onShowAll: () => void };

export function CallRows({
  found,
  failure,
  waiting,
  retry,
  onOpen,
  onShowAll,
}: CallRowsProps): ReactElement | null {
  if (failure) {
    return (
      <CommandItem value="retry" onSelect={retry}>
        <RotateCw className="text-muted-foreground" />
        Try again
      </CommandItem>
    );
  }
  if (!found || (found.calls.length === 0 && !found.recentOnly)) return null;
  return (
    // The list selects its first row only when rows are mounted.
    <CommandGroup key={String(waiting)} heading="Calls" className={waiting ? "opacity-60" : undefined}>
      {found.calls.map((call) => (
        <CommandItem
          key={call.id}
          value={`call ${call.id}`}
          disabled={waiting}
          onSelect={() => onOpen(call.id)}
        >
          <CallLines call={call} statuses={found.statuses} />
        </CommandItem>
      ))}
      <CommandItem value="all" disabled={waiting} onSelect={onShowAll}>
        <List className="text-muted-foreground" />
        Show all results in the list
      </CommandItem>
    </CommandGroup>
  );
}

function CallLines({ call, statuses }: { call: FoundCall; statuses: FoundCalls["statuses"] }): ReactElement {
  const area = [call.route, call.pincode].filter(Boolean).join(" ") || call.address;
  return (
    <div className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] items-center justify-items-end gap-x-3 py-1.5">
      <span className="w-full truncate">
        <span className="font-medium">{call.customerName}</span>{" "}
        <span className="ml-1 text-muted-foreground tabular-nums max-md:hidden">{call.contactNumber}</span>
      </span>
      <StatusBadge name={call.status} closed={call.closed} statuses={statuses} />
      <span className="w-full truncate text-muted-foreground text-xs tabular-nums">
        {[call.callNumber, area].filter(Boolean).join(" · ")}
        <span className="max-md:hidden">
          {call.callNumber || area ? " · " : ""}
          {formatDay(call.callDate)}
        </span>
      </span>
      <span className="max-w-24 truncate text-muted-foreground text-xs md:max-w-52">
        {call.engineer ?? "No engineer"}
      </span>
    </div>
  );
}
