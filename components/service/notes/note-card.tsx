import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTimeZone } from "@/components/client/time-zone";
import { IconAction } from "@/components/table/icon-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Note } from "@/lib/service/notes/note";
import { formatInstant } from "@/lib/values/day";
import { withdrawNoteAction } from "./actions";
import { changeNote, markDone } from "./change-note";

function Standing({ state, toName, doneAt, isForMe }: Note): ReactElement | null {
  const timeZone = useTimeZone();
  if (state === "waiting") return <Badge tone="warning">{isForMe ? "Waiting for you" : "Waiting"}</Badge>;
  if (state === "unreachable")
    return <span className="text-danger text-xs">{toName} can no longer sign in</span>;
  return doneAt ? <Badge tone="success">Done {formatInstant(doneAt, timeZone)}</Badge> : null;
}

function Withdraw({ id, body }: Note): ReactElement {
  const [step, setStep] = useState<"idle" | "asking" | "sending">("idle");

  async function withdraw(): Promise<void> {
    setStep("sending");
    setStep((await changeNote(() => withdrawNoteAction(id))) ? "idle" : "asking");
  }

  return (
    <>
      <IconAction label="Withdraw note" icon={Trash2} onClick={() => setStep("asking")} />
      <ConfirmDialog
        open={step !== "idle"}
        onOpenChange={() => setStep("idle")}
        title="Withdraw this note?"
        text="Nobody can read it afterwards. The history still says that there was one."
        cancelLabel="Keep it"
        confirmLabel="Withdraw"
        busy={step === "sending"}
        onConfirm={withdraw}
      >
        <p className="wrap-anywhere line-clamp-4 rounded-md bg-muted px-3 py-2">{body}</p>
      </ConfirmDialog>
    </>
  );
}

/** A note's text, with what its reader may do about it. */
export function NoteCard({ note, readOnly }: { note: Note; readOnly: boolean }): ReactElement {
  if (note.state === "withdrawn")
    return <p className="text-muted-foreground">Withdrawn by {note.withdrawnByName}</p>;
  return (
    <div className="mt-1 flex items-start gap-1 rounded-md bg-muted pl-2.5">
      <div className="min-w-0 flex-1 py-1 pr-1">
        <p className="wrap-anywhere whitespace-pre-wrap">{note.body}</p>
        {note.toName && (
          <div className="my-1 flex flex-wrap items-center justify-between gap-x-2">
            <Standing {...note} />
            {note.isForMe && !readOnly && (
              <Button variant="outline" size="sm" onClick={() => markDone(note.id, !note.doneAt)}>
                {note.doneAt ? "Reopen note" : "Mark done"}
              </Button>
            )}
          </div>
        )}
      </div>
      {note.mayWithdraw && !readOnly && <Withdraw {...note} />}
    </div>
  );
}
