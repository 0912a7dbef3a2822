import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { ActionButtons, type RowActions } from "@/components/service/calls/parts/action-buttons";
import { dotted, TwoLines } from "@/components/service/calls/parts/line-facts";
import { Checkbox } from "@/components/ui/checkbox";
import { Link } from "@/components/ui/link";
import { callLabel, type LineCall } from "@/lib/stock/lines/line";
import { useStore } from "./store-context";

export type Row = RowActions & {
  id: number | string;
  /** For the names of its controls. */
  name: string;
  what: ReactNode;
  call?: LineCall;
  facts: ReactNode;
  /** It cannot join the group's action. */
  alone?: boolean;
};

export type Tick = { on: boolean; toggle: () => void; actOnAll: () => void };

function CallCell({ call }: { call: LineCall }): ReactElement {
  const { list } = deskPaths(useDesk());
  return (
    <TwoLines note={dotted(call.callNumber && call.customerName, call.product, call.modelNumber)}>
      {call.inBin ? (
        callLabel(call)
      ) : (
        <Link className="link" href={`${list}?call=${call.id}`}>
          {callLabel(call)}
        </Link>
      )}
    </TwoLines>
  );
}

export function QueueRow({ row, tick }: { row: Row; tick?: Tick }): ReactElement {
  const { busy } = useStore();

  function handleKey(event: KeyboardEvent<HTMLElement>): void {
    const onRow = event.target === event.currentTarget;
    const isEnter = event.key === "Enter" && (onRow || (event.target as Element).role === "checkbox");
    if (!isEnter && !(event.key === " " && onRow)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (!isEnter) tick?.toggle();
    else if (tick?.on) tick.actOnAll();
    else event.currentTarget.querySelector<HTMLElement>("[data-main]")?.click();
  }

  return (
    <li
      data-row
      tabIndex={-1}
      aria-label={row.name}
      onKeyDown={handleKey}
      className="grid scroll-my-12 grid-cols-[1rem_minmax(0,1fr)] items-center gap-x-3 gap-y-1 border-t px-3 py-2 -outline-offset-2 has-aria-checked:bg-primary-tint lg:grid-cols-[1rem_minmax(0,5fr)_minmax(0,4fr)_minmax(0,4fr)_15rem] lg:py-0.5 max-lg:[&>*:nth-child(n+2)]:col-start-2"
    >
      {tick ? (
        <Checkbox aria-label={`Tick ${row.name}`} checked={tick.on} onCheckedChange={tick.toggle} />
      ) : (
        <span />
      )}
      {row.what}
      {row.call ? <CallCell call={row.call} /> : <span className="max-lg:hidden" />}
      {row.facts}
      <ActionButtons name={row.name} shown={row.shown} more={row.more} busy={busy} />
    </li>
  );
}
