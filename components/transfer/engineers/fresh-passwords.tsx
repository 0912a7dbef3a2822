import { type ReactElement, useState } from "react";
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
import type { EngineerName } from "@/lib/transfer/engineers/roster";
import { countOf } from "@/lib/values/text";
import { renewFirstPasswordsAction } from "./actions";
import { SlipsDialog } from "./slips-dialog";
import { SlipsProgress } from "./slips-progress";
import { useSlips } from "./use-slips";

const FOR_THE_REST = "Unless they have signed in meanwhile, choose First passwords again for them.";

type Props = { awaited: EngineerName[]; onClose: () => void };

export function FreshPasswords({ awaited, onClose }: Props): ReactElement {
  const { run, start, stop } = useSlips();
  const everyone = awaited.map(({ id }) => id);
  const [chosen, setChosen] = useState(everyone);
  const toggle = (id: number): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);

  if (run?.ended) return <SlipsDialog run={run} forTheRest={FOR_THE_REST} onClose={onClose} />;
  if (run) return <SlipsProgress run={run} onStop={stop} />;
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent>
        <DialogHeader>
          <DialogTitle>First passwords</DialogTitle>
          <DialogDescription>
            These engineers have not yet signed in and chosen their own. A fresh password replaces the one
            that they were given.
          </DialogDescription>
        </DialogHeader>
        <ul className="-mb-4">
          {awaited.map(({ id, name, phone }) => (
            <li key={id} className="border-t">
              <label htmlFor={`awaited-${id}`} className="flex min-h-11 items-center gap-3 md:min-h-8">
                <Checkbox
                  id={`awaited-${id}`}
                  checked={chosen.includes(id)}
                  onCheckedChange={() => toggle(id)}
                />
                <span className="wrap-anywhere flex-1">{name}</span>{" "}
                <span className="text-muted-foreground tabular-nums">{phone}</span>
              </label>
            </li>
          ))}
        </ul>
        <PinnedDialogFooter>
          <Button variant="outline" onClick={() => setChosen(chosen.length > 0 ? [] : everyone)}>
            {chosen.length > 0 ? "Untick all" : "Tick all"}
          </Button>
          <Button disabled={chosen.length === 0} onClick={() => start(chosen, renewFirstPasswordsAction)}>
            Make {countOf(chosen.length, "fresh password")}
          </Button>
        </PinnedDialogFooter>
      </DialogContent>
    </Dialog>
  );
}
