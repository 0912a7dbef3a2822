import type { LucideIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Outcome } from "@/lib/web/action";
import { IconAction } from "./icon-action";

type ConfirmedActionProps = {
  label: string;
  icon: LucideIcon;
  title: string;
  question: string;
  /** Names the row and says what goes with it. */
  note: string;
  action: () => Promise<Outcome<unknown>>;
  done: string;
  /** Put before the cause of a failure. */
  failed?: string;
};

/** A row's icon button that asks first. */
export function ConfirmedAction(props: ConfirmedActionProps): ReactElement {
  const [change, busy] = useChange();
  const [asking, setAsking] = useState(false);

  async function attempt(): Promise<Outcome<unknown>> {
    const outcome = await props.action();
    setAsking(false);
    if (outcome.ok || !props.failed) return outcome;
    return {
      ok: false,
      problem: { ...outcome.problem, message: `${props.failed}. ${outcome.problem.message}` },
    };
  }

  return (
    <>
      <IconAction label={props.label} icon={props.icon} onClick={() => setAsking(true)} />
      <ConfirmDialog
        open={asking}
        onOpenChange={setAsking}
        title={props.title}
        text={props.question}
        busy={busy}
        onConfirm={() =>
          change(attempt, (_, repeated) =>
            toast.success(repeated ? `Already recorded. ${props.done}` : props.done),
          )
        }
      >
        <p className="wrap-anywhere rounded-md bg-muted px-3 py-2">{props.note}</p>
      </ConfirmDialog>
    </>
  );
}
