import { Check, Pencil, Save, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import { addressOn, type ListView } from "@/lib/service/list-views/view-query";
import { currentDay } from "../../current-day";
import { deleteViewAction } from "../actions";
import { DROPDOWN_FILTERS, LINKED_CHOICES, listsAll } from "../filter-labels";
import { useCallList } from "../list-context";
import { type ListState, readListParams } from "../list-params";
import type { ViewTask } from "./view-form";

type PickProps = { name: string; query: string; current: boolean; onPicked: () => void };

export function PickView({ name, query, current, onPicked }: PickProps): ReactElement {
  const { desk, choices, today, timeZone, setFilter } = useCallList();
  const stateOn = (day: string): ListState => readListParams(addressOn(day, query));
  const saved = stateOn(today);
  const lost = [...DROPDOWN_FILTERS, ...LINKED_CHOICES].find(
    ({ key, choices: kind }) =>
      saved[key] && listsAll(kind, desk) && !choices[kind].some(({ id }) => id === saved[key]),
  );

  function pick(): void {
    setFilter(stateOn(currentDay({ openedOn: today, timeZone })));
    onPicked();
  }

  return (
    <button
      type="button"
      aria-current={current}
      className="flex min-h-11 min-w-0 flex-1 items-center gap-2 rounded-md px-2 text-left hover:bg-accent md:min-h-8"
      onClick={pick}
    >
      <Check className={`size-3.5 shrink-0 text-primary ${current ? "" : "invisible"}`} />
      <span className="wrap-anywhere min-w-0 py-1">
        {name}
        {lost && <span className="block text-warning text-xs">Its {lost.label} has been deleted</span>}
      </span>
    </button>
  );
}

type ViewRowProps = Pick<PickProps, "current" | "onPicked"> & {
  view: ListView;
  onTask: (task: ViewTask) => void;
};

export function ViewRow({ view, onTask, ...picking }: ViewRowProps): ReactElement {
  const [asking, setAsking] = useState(false);
  const [change, busy] = useChange();

  function remove(): void {
    change(
      () => deleteViewAction(view.id),
      () => toast.success("View deleted"),
    );
  }

  if (asking) {
    return (
      <li className="flex items-center gap-1.5 py-0.5 pl-2">
        <span className="wrap-anywhere min-w-0 flex-1">Delete {view.name}?</span>
        <Button variant="outline" size="sm" autoFocus disabled={busy} onClick={() => setAsking(false)}>
          No
        </Button>
        <Button variant="destructive" size="sm" disabled={busy} onClick={remove}>
          Yes
        </Button>
      </li>
    );
  }
  return (
    <li className="flex items-center">
      <PickView name={view.name} query={view.query} {...picking} />
      <IconAction
        label={`Update ${view.name} to the list as it is now`}
        icon={Save}
        onClick={() => onTask({ verb: "Update", view })}
      />
      <IconAction
        label={`Rename ${view.name}`}
        icon={Pencil}
        onClick={() => onTask({ verb: "Rename", view })}
      />
      <IconAction label={`Delete ${view.name}`} icon={Trash2} onClick={() => setAsking(true)} />
    </li>
  );
}
