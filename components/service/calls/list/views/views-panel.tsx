import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { useCallList } from "../list-context";
import { listQuery } from "../list-params";
import { useShownView } from "./use-shown-view";
import { ViewForm, type ViewTask } from "./view-form";
import { PickView, ViewRow } from "./view-row";

export function ViewsPanel({ onClose }: { onClose: () => void }): ReactElement {
  const { views, state } = useCallList();
  const shown = useShownView();
  const [task, setTask] = useState<ViewTask | null>(null);
  if (task) return <ViewForm {...task} onCancel={() => setTask(null)} onSaved={onClose} />;
  const isPlain = listQuery({ ...state, page: null }) === "";
  return (
    <>
      <ul>
        <li className="flex">
          <PickView name="All calls" query="" current={isPlain && !shown} onPicked={onClose} />
        </li>
        {views.map((view) => (
          <ViewRow key={view.id} view={view} current={view === shown} onPicked={onClose} onTask={setTask} />
        ))}
      </ul>
      <div className="mt-1.5 border-t pt-1.5">
        {views.length === 0 && (
          <p className="px-2 py-1 text-muted-foreground text-xs">
            A view keeps filters, sort and columns under a name. Only you see yours.
          </p>
        )}
        <Button
          variant="ghost"
          className="w-full justify-start px-2"
          onClick={() => setTask({ verb: "Save" })}
        >
          <Plus />
          Save as a new view
        </Button>
      </div>
    </>
  );
}
