import { Bookmark, SlidersHorizontal } from "lucide-react";
import type { ReactElement } from "react";
import { PanelButton } from "@/components/fields/panel-button";
import { useShownView } from "./views/use-shown-view";

const loadDisplay = (): Promise<typeof import("./display-panel")> => import("./display-panel");
const loadViews = (): Promise<typeof import("./views/views-panel")> => import("./views/views-panel");

export function DisplayButton(): ReactElement {
  return (
    <PanelButton
      title="Sort and columns"
      load={loadDisplay}
      look={{ align: "end", "aria-label": "Sort and columns" }}
      panel={({ DisplayPanel }) => <DisplayPanel />}
    >
      <SlidersHorizontal className="size-3.5 opacity-70" />
      <span className="max-md:sr-only">Display</span>
    </PanelButton>
  );
}

/** Bears the name of the view that the list now equals, if there is one. */
export function ViewsButton(): ReactElement {
  const shown = useShownView();
  return (
    <PanelButton
      aria-label={shown && `Views: ${shown.name}`}
      className="md:h-6"
      load={loadViews}
      look={{ "aria-label": "Views", className: "w-88 p-1.5" }}
      panel={({ ViewsPanel }, close) => <ViewsPanel onClose={close} />}
    >
      <Bookmark className={shown ? "size-3.5 fill-primary text-primary" : "size-3.5 opacity-70"} />
      <span className="max-w-40 truncate text-foreground">{shown?.name ?? "Views"}</span>
    </PanelButton>
  );
}
