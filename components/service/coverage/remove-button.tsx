import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { CoveredEngineer } from "@/lib/service/coverage/list-coverage";
import { removeCoverageAction } from "./actions";

type Props = { engineer: CoveredEngineer; onRemoved: () => void };

export function RemoveButton({ engineer, onRemoved }: Props): ReactElement {
  const [asking, setAsking] = useState(false);
  const [change, busy] = useChange();
  const remove = (): void =>
    change(
      () => removeCoverageAction(engineer.id, engineer.stamp),
      () => {
        toast.success(`Coverage removed for ${engineer.name}`);
        onRemoved();
      },
    );
  return (
    <>
      <Button variant="ghost" className="mr-auto" onClick={() => setAsking(true)}>
        Remove
      </Button>
      <ConfirmDialog
        open={asking}
        onOpenChange={setAsking}
        title="Remove this coverage?"
        text={`${engineer.name} will no longer be planned. His leave and booked visits stay.`}
        busy={busy}
        onConfirm={remove}
      />
    </>
  );
}
