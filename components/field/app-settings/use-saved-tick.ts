import { useOptimistic } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import type { Outcome } from "@/lib/web/action";

type Tick = { checked: boolean; onCheckedChange: (checked: boolean) => void };

/** Props for a box or switch that saves itself. It moves at once, and back if the save fails. */
export function useSavedTick(
  stored: boolean,
  save: (checked: boolean) => Promise<Outcome<unknown>>,
  describe: (checked: boolean) => string,
): Tick {
  const [checked, show] = useOptimistic(stored);
  const [change] = useChange();
  return {
    checked,
    onCheckedChange: (next) =>
      change(
        () => {
          show(next);
          return save(next);
        },
        () => toast.success(describe(next), { id: "saved-tick" }),
      ),
  };
}
