import { X } from "lucide-react";
import type { ReactElement } from "react";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import { formatCount } from "@/lib/values/text";
import { useBoard } from "./board-context";

export function SelectionBar(): ReactElement {
  const { selected, select, ask } = useBoard();
  return (
    <section
      aria-label="Selected calls"
      className="fixed bottom-2 left-1/2 z-20 flex -translate-x-1/2 items-center gap-1 whitespace-nowrap rounded-md border bg-card p-1 pl-3 shadow-overlay"
    >
      <span role="status" className="mr-1 font-medium tabular-nums">
        {formatCount(selected.length)} selected
      </span>
      <Button variant="outline" size="sm" onClick={() => ask({ about: "move", cards: selected, to: {} })}>
        Move…
      </Button>
      <IconAction label="Clear selection" icon={X} onClick={() => select(selected, false)} />
    </section>
  );
}
