import type { ReactElement } from "react";
import { Progress } from "@/components/ui/progress";
import { fieldInfo } from "@/lib/service/calls/fields";
import { countOf } from "@/lib/values/text";
import type { FileImport } from "../use-file-import";

const NOTICED_WAIT_SECONDS = 3;

type Props = { waiting: FileImport[]; isSeveral: boolean; changesCalls: boolean };

/** What stands between the waiting files and their import, the most pressing first. */
export function Status({ waiting, isSeveral, changesCalls }: Props): ReactElement {
  const about = ({ file }: FileImport): string => (isSeveral ? `${file.name}: ` : "");
  const failed = waiting.find(({ previewing }) => previewing.failure);
  if (failed) return <p className="text-danger">{about(failed) + failed.previewing.failure}</p>;

  const asking = waiting.find(({ drafting }) => drafting?.draft.missing.length);
  const needed = asking?.drafting?.draft.missing.map((field) => fieldInfo(field).label);
  if (asking) return <p>{`${about(asking)}Still needed: ${needed?.join(", ")}`}</p>;

  const busy = waiting.find(({ isReady }) => !isReady);
  if (busy) {
    const { percent } = busy.previewing;
    const rows = countOf(busy.drafting?.draft.rowCount ?? 0, "row");
    return (
      <div className="max-w-xs space-y-1 tabular-nums">
        <p>{about(busy) + (percent === null ? `Checking ${rows}` : `Uploading ${rows}: ${percent}%`)}</p>
        <Progress aria-label="Import progress" value={percent} />
      </div>
    );
  }

  const seconds = waiting.reduce((sum, { previewing }) => sum + (previewing.preview?.waitSeconds ?? 0), 0);
  if (seconds >= NOTICED_WAIT_SECONDS) {
    return (
      <p className="text-warning">
        Everyone else will wait about {seconds} seconds while this is saved. Choose a quiet moment.
      </p>
    );
  }
  const sources = waiting.map(({ answers }) => answers.source?.name);
  const shared = sources.find((name, index) => sources.indexOf(name) < index);
  if (shared) {
    return (
      <p className="text-warning">
        Several files are from {shared}. A call in more than one is counted for each, but saved once.
      </p>
    );
  }
  if (changesCalls) return <p>Nothing is saved until you confirm.</p>;
  return <p>{isSeveral ? "These files add and change nothing." : "This file adds and changes nothing."}</p>;
}
