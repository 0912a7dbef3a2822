import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import type { Roster } from "@/lib/transfer/engineers/roster";
import { countOf } from "@/lib/values/text";
import { FileDialog } from "../small-files/file-dialog";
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

  const failure = reply && "cause" in reply ? reply.cause : known.error?.message;
  const roster = reply && "content" in reply && known.data && !known.isValidating ? reply.content : undefined;
  const newcomers = roster?.engineers.filter(({ phone }) => !known.data?.includes(phone)) ?? [];
  const ready = newcomers.length > 0;

  if (run?.ended) return <SlipsDialog run={run} forTheRest={FOR_THE_REST} onClose={onFinish} />;
  if (run) return <SlipsProgress run={run} onStop={stop} />;
  return (
    <FileDialog
      title="Import engineers"
      {...{ file, failure, ready, onCancel }}
      confirmLabel={`Add ${ready ? countOf(newcomers.length, "engineer") : "engineers"}`}
      onConfirm={() => start(newcomers, addEngineersAction)}
    >
      {roster && <RosterPreview roster={roster} newcomers={newcomers} />}
    </FileDialog>
  );
}
