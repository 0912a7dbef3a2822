import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { Field } from "@/components/fields/field";
import { type Submission, useSubmit } from "@/components/form/use-submit";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import { Textarea } from "@/components/ui/textarea";
import type { Rating } from "@/lib/care/ratings/rating";
import { markCalledBackAction } from "./actions";

type Props = { rating: Rating; reread: () => unknown };

export function CalledBack({ rating, reread }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const [note, setNote] = useState("");
  const { busy, problem, dismiss, formProps }: Submission = useSubmit(async (lock) => {
    lock();
    const outcome = await send(() => markCalledBackAction({ callId: rating.callId, note }));
    if (outcome.ok) {
      toast.success("Marked as called back");
      setOpen(false);
      await reread();
    }
    return outcome;
  });

  function close(): void {
    setOpen(false);
    dismiss();
    // Only now, so that a note which a colleague forestalled can still be copied.
    if (problem?.kind === "conflict" || problem?.kind === "notFound") reread();
  }

  return (
    <>
      <Button variant="outline" size="sm" onClick={() => setOpen(true)}>
        Mark called back
      </Button>
      <Dialog open={open} onOpenChange={close}>
        <DialogContent className="max-w-md">
          <DialogHeader>
            <DialogTitle>Called back</DialogTitle>
            <DialogDescription className="wrap-anywhere whitespace-pre-wrap">
              {[`${rating.customerName} · ${rating.mobile}`, rating.comment].filter(Boolean).join("\n")}
            </DialogDescription>
          </DialogHeader>
          <form {...formProps} className="flex flex-col gap-3">
            <Field label="What came of the call?" required error={problem?.message}>
              {(control) => (
                <Textarea {...control} value={note} onChange={({ target }) => setNote(target.value)} />
              )}
            </Field>
            <DialogFooter>
              <Button type="button" variant="outline" onClick={close}>
                Cancel
              </Button>
              <Button type="submit" disabled={busy}>
                Save
              </Button>
            </DialogFooter>
          </form>
        </DialogContent>
      </Dialog>
    </>
  );
}
