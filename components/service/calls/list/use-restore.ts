import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import type { Call } from "@/lib/service/calls/call";
import { restoreCallAction } from "./actions";

export function useRestore(call: Call): [restore: () => void, busy: boolean] {
  const [change, busy] = useChange();
  const restore = (): void =>
    change(
      () => restoreCallAction(call.id),
      () => toast.success("Call restored"),
    );
  return [restore, busy];
}
