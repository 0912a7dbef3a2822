import { Bookmark, SlidersHorizontal } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useOnDemand } from "@/components/client/use-on-demand";
import { Button } from "@/components/ui/button";
import { Popover, PopoverContent, PopoverTrigger } from "@/components/ui/popover";
import { useShownView } from "./views/use-shown-view";

const loadDisplay = (): Promise<typeof import("./display-panel")> => import("./display-panel");
const loadViews = (): Promise<typeof import("./views/views-panel")> => import("./views/views-panel");

export function DisplayButton(): ReactElement {
  const [open, setOpen] = useState(false);
  const loaded = useOnDemand(loadDisplay, open);
  return (
    <Popover open={open && loaded !== undefined} onOpenChange={setOpen}>
      <PopoverTrigger asChild>
        <Button variant="outline" size="sm" title="Sort and columns">
          <SlidersHorizontal className="size-3.5 opacity-70" />
          <span className="max-md:sr-only">Display</span>
        </Button>
      </PopoverTrigger>
      <PopoverContent align="end" aria-label="Sort and columns">
        {loaded && <loaded.DisplayPanel />}
      </PopoverContent>
    </Popover>
  );
}

/** Bears the name of the view that the list now equals, if there is one. */
export function ViewsButton(): ReactElement {
  const [open, setOpen] = useState(false);
  const loaded = useOnDemand(loadViews, open);
  const shown = useShownView();
  return (
    <Popover open={open && loaded !== undefined} onOpenChange={setOpen}>
      <PopoverTrigger asChild>
        <Button variant="outline" size="sm" aria-label={shown && `Views: ${shown.name}`} className="md:h-6">
          <Bookmark className={shown ? "size-3.5 fill-primary text-primary" : "size-3.5 opacity-70"} />
          <span className="max-w-40 truncate text-foreground">{shown?.name ?? "Views"}</span>
        </Button>
      </PopoverTrigger>
      {loaded && <loaded.ViewsPanel onClose={() => setOpen(false)} />}
    </Popover>
  );
}
