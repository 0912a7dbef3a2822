import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Checkbox } from "@/components/ui/checkbox";
import { Label } from "@/components/ui/label";
import type { Roster } from "@/lib/transfer/engineers/roster";
import { countOf } from "@/lib/values/text";
import { FileDialog } from "../small-files/file-dialog";
import { useFileReply } from "../small-files/use-file-reply";
import { addEngineersAction, importCoverageAction } from "./actions";
import { RosterPreview } from "./roster-preview";
import { SlipsDialog } from "./slips-dialog";
import { SlipsProgress } from "./slips-progress";
import { coverageRowsOf, NO_CHANGES, useCoveragePreview } from "./use-coverage-preview";
import { useSlips } from "./use-slips";

const FOR_THE_REST =
  "Import the file again to add any who are missing. For those already added, choose First passwords.";

const startWorker = (): Worker =>
  new Worker(new URL("./roster.worker.ts", import.meta.url), { type: "module" });

function confirmLabel(added: number, updated: number): string {
  if (added === 0) return updated > 0 ? `Set coverage of ${countOf(updated, "engineer")}` : "Add engineers";
  return `Add ${countOf(added, "engineer")}${updated > 0 ? `, update ${updated}` : ""}`;
}

type Props = { file: File; onCancel: () => void; onFinish: () => void };

/** One file of engineers, from reading it to closing their passwords. */
export function EngineerImport({ file, onCancel, onFinish }: Props): ReactElement {
  const { run, start, stop } = useSlips();
  const reply = useFileReply<Roster>(startWorker, file);
  const known = useScreenQuery("listKnownMobiles", {}, { revalidateOnFocus: false });
  const read = reply && "content" in reply ? reply.content : undefined;
  const preview = useCoveragePreview(read);
  const [withCoverage, setWithCoverage] = useState(true);
  const [saving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  const unread = reply && "cause" in reply ? reply.cause : known.error?.message;
  const failure = unread ?? (preview?.ok === false ? preview.problem.message : refusal);
  const roster = preview?.ok && known.data && !known.isValidating ? read : undefined;
  const coverage = preview?.ok && withCoverage ? preview.data : NO_CHANGES;
  const changing = new Set(coverage.changes.map(({ phone }) => phone));
  const newcomers = roster?.engineers.filter(({ phone }) => !known.data?.includes(phone)) ?? [];
  const updated =
    roster?.engineers.filter(({ phone }) => known.data?.includes(phone) && changing.has(phone)) ?? [];

  async function updateKnown(): Promise<boolean> {
    setSaving(true);
    const outcome = await send(() => importCoverageAction(coverageRowsOf(updated)));
    setSaving(false);
    setRefusal(outcome.ok ? undefined : outcome.problem.message);
    if (outcome.ok) toast.success(`Coverage saved for ${countOf(updated.length, "engineer")}`);
    return outcome.ok;
  }

  async function confirm(): Promise<void> {
    if (updated.length > 0 && !(await updateKnown())) return;
    if (newcomers.length === 0) return onFinish();
    await start(
      withCoverage ? newcomers : newcomers.map(({ coverage: _, ...rest }) => rest),
      addEngineersAction,
    );
  }

  if (run?.ended) return <SlipsDialog run={run} forTheRest={FOR_THE_REST} onClose={onFinish} />;
  if (run) return <SlipsProgress run={run} onStop={stop} />;
  return (
    <FileDialog
      title="Import engineers"
      {...{ file, failure, onCancel }}
      className="max-w-2xl"
      ready={newcomers.length + updated.length > 0 && !saving}
      confirmLabel={confirmLabel(newcomers.length, updated.length)}
      onConfirm={confirm}
    >
      {roster && (
        <RosterPreview {...{ roster, newcomers, updated, coverage }}>
          {preview?.ok && preview.data.changes.length > 0 && (
            <Label className="flex items-center gap-2">
              <Checkbox checked={withCoverage} onCheckedChange={(on) => setWithCoverage(on === true)} />
              Set coverage from this file
            </Label>
          )}
        </RosterPreview>
      )}
    </FileDialog>
  );
}
