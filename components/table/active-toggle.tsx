import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/utils";

type ActiveToggleProps = {
  active: boolean;
  onToggle: () => void;
  disabled?: boolean;
};

/** Shows a row's present state, green or grey, and switches to the other. */
export function ActiveToggle({ active, onToggle, disabled }: ActiveToggleProps): ReactElement {
  return (
    <Button
      variant="ghost"
      size="sm"
      title={`Switch to ${active ? "Disable" : "Active"}`}
      // A button that is really disabled would drop the keyboard's place in the table.
      aria-disabled={disabled}
      onClick={() => disabled || onToggle()}
      className={cn(
        "min-w-20 text-xs md:h-6",
        active ? "bg-success-tint text-success hover:bg-success/15 hover:text-success" : "bg-accent",
      )}
    >
      <span className="size-1.5 rounded-full bg-current" />
      {active ? "Active" : "Disable"}
    </Button>
  );
}
