import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import type { CrewMember } from "@/lib/service/coverage/coverage";
import { LEARNT_DAYS } from "@/lib/service/coverage/habits";
import type { Offer } from "@/lib/service/coverage/learn";
import { describeCoverage } from "@/lib/service/coverage/wording";
import { countOf } from "@/lib/values/text";
import { adoptCoverageAction } from "./actions";

type Props = { offers: Offer[]; crew: CrewMember[]; onClose: () => void };

export function OffersDialog({ offers, crew, onClose }: Props): ReactElement {
  const [change, busy] = useChange();
  const [declined, setDeclined] = useState<number[]>([]);
  const chosen = offers.filter(({ engineerId }) => !declined.includes(engineerId));
  const unknown = crew.filter(
    ({ id, coverage }) => !coverage && !offers.some(({ engineerId }) => engineerId === id),
  );

  const save = (): void =>
    change(
      () =>
        adoptCoverageAction({ offers: chosen.map(({ engineerId, coverage }) => ({ engineerId, coverage })) }),
      ({ length: saved }) => {
        const left = countOf(chosen.length - saved, "engineer");
        const description =
          saved < chosen.length && `Left unchanged: ${left} given coverage or disabled meanwhile.`;
        if (saved === 0) toast.info("Nothing was saved", { description });
        else toast.success(`Coverage saved for ${countOf(saved, "engineer")}`, { description });
        onClose();
      },
    );

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="max-w-2xl">
        <DialogHeader>
          <DialogTitle>Coverage learnt from calls</DialogTitle>
          <DialogDescription>
            Where each went and what he took in the last {LEARNT_DAYS} days, leaving out strays. Calls a day
            is what he did on a busy day. You can change any of it later.
          </DialogDescription>
        </DialogHeader>
        <ul>
          {offers.map(({ engineerId: id, name, calls, named }) => (
            <li key={id} className="flex gap-3 border-t py-2 last:pb-0">
              <Checkbox
                aria-label={name}
                className="mt-0.5"
                checked={!declined.includes(id)}
                onCheckedChange={(on) =>
                  setDeclined(on ? declined.filter((each) => each !== id) : [...declined, id])
                }
              />
              <div className="wrap-anywhere">
                <span className="font-medium">{name}</span>
                <span className="ml-2 text-muted-foreground text-xs">from {countOf(calls, "call")}</span>
                <p>{describeCoverage(named)}</p>
              </div>
            </li>
          ))}
        </ul>
        {unknown.length > 0 && (
          <p className="wrap-anywhere text-muted-foreground">
            Too few calls to tell: {unknown.map(({ name }) => name).join(", ")}.
          </p>
        )}
        <PinnedDialogFooter>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button autoFocus disabled={busy || chosen.length === 0} onClick={save}>
            Save for {countOf(chosen.length, "engineer")}
          </Button>
        </PinnedDialogFooter>
      </DialogContent>
    </Dialog>
  );
}
