import { useRouter } from "next/navigation";
import { useId, useTransition } from "react";
import { toast } from "sonner";
import type { Outcome } from "@/lib/web/action";
import { send } from "./send";

type Change = <Data>(
  action: () => Promise<Outcome<Data>>,
  onDone?: (data: Data, repeated?: boolean) => void,
) => void;

/** Runs a list's server action, shows a failure as a toast, and stays busy until the list has reloaded. */
export function useChange(): [change: Change, busy: boolean] {
  const router = useRouter();
  const [busy, startTransition] = useTransition();
  const failure = useId();
  const change: Change = (action, onDone) =>
    startTransition(async () => {
      const outcome = await send(action);
      if (outcome.ok) {
        toast.dismiss(failure);
        onDone?.(outcome.data, outcome.repeated);
      } else toast.error(outcome.problem.message, { id: failure });
      // Without a connection, a refresh would swap the page for the browser's error screen.
      if (outcome.ok || ["notFound", "conflict"].includes(outcome.problem.kind))
        startTransition(router.refresh);
    });
  return [change, busy];
}
