import { type ReactElement, useEffect, useRef } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import { Progress } from "@/components/ui/progress";
import type { Roster } from "@/lib/transfer/engineers/roster";
import { countOf } from "@/lib/values/text";
import { useFileReply } from "../small-files/use-file-reply";
import { addEngineersAction } from "./actions";
import { RosterPreview } from "./roster-preview";
import { SlipsDialog } from "./slips-dialog";
import { SlipsProgress } from "./slips-progress";
import { useSlips } from "./use-slips";

const FOR_THE_REST =
  "Import the file again to add any who are missing. For those already added, choose First passwords.";

const startWorker = (): Worker =>
  new Worker(new URL("./roster.worker.ts", import.meta.url), { type: "module" });

type Props = { file: File; onCancel: () => void; onFinish: () => void };

/** One file of engineers, from reading it to closing their passwords. */
export function EngineerImport({ file, onCancel, onFinish }: Props): ReactElement {
  const { run, start, stop } = useSlips();
  const reply = useFileReply<Roster>(startWorker, file);
  const known = useScreenQuery("listKnownMobiles", {}, { revalidateOnFocus: false });
  const confirm = useRef<HTMLButtonElement>(null);

  const failure = reply && "cause" in reply ? reply.cause : known.error?.message;
  const roster = reply && "content" in reply && known.data && !known.isValidating ? reply.content : undefined;
  const newcomers = roster?.engineers.filter(({ phone }) => !known.data?.includes(phone)) ?? [];
  const ready = newcomers.length > 0;
  useEffect(() => {
    if (ready) confirm.current?.focus({ preventScroll: true });
  }, [ready]);

  if (run?.ended) return <SlipsDialog run={run} forTheRest={FOR_THE_REST} onClose={onFinish} />;
  if (run) return <SlipsProgress run={run} onStop={stop} />;
  return (
    <Dialog open onOpenChange={onCancel}>
      <DialogContent>
        <DialogHeader>
          <DialogTitle>Import engineers</DialogTitle>
          <DialogDescription className="truncate">{file.name}</DialogDescription>
        </DialogHeader>
        {failure && (
          <p role="alert" className="wrap-anywhere text-danger">
            {failure}
          </p>
        )}
        {!failure && !roster && <Progress aria-label="Reading the file" value={null} />}
        {roster && <RosterPreview roster={roster} newcomers={newcomers} />}
        <PinnedDialogFooter>
          <Button variant="outline" onClick={onCancel}>
            Cancel
          </Button>
          <Button ref={confirm} disabled={!ready} onClick={() => start(newcomers, addEngineersAction)}>
            Add {ready ? countOf(newcomers.length, "engineer") : "engineers"}
          </Button>
        </PinnedDialogFooter>
      </DialogContent>
    </Dialog>
  );
}
