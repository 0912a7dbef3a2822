import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";

type ActivateButtonProps = { active: boolean; busy: boolean; onToggle: () => void };

/** Names the change, for a row whose state has a column of its own. */
export function ActivateButton({ active, busy, onToggle }: ActivateButtonProps): ReactElement {
  return (
    <Button
      variant="outline"
      size="sm"
      className="min-w-22 text-xs md:h-6"
      aria-disabled={busy}
      onClick={() => busy || onToggle()}
    >
      {active ? "Deactivate" : "Activate"}
    </Button>
  );
}
