import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";
import { NewMasters } from "../facts";
import { HeldChanges } from "../held-changes";
import { ReportLists } from "../report-lists";
import type { FileImport } from "../use-file-import";
import { AbsentFields } from "./absent-fields";
import { ActualReceive } from "./actual-receive";
import { ColumnMatches } from "./columns";
import { ClosedCash, ReadingOptions, RivalSources } from "./options";
import { PartTwoNotice, withoutNotice } from "./part-two-notice";
import { SampleRows } from "./sample-rows";
import { ValueMatches } from "./values";

/** The questions about one file, then what importing it would do. */
export function FilePreview({ one }: { one: FileImport }): ReactElement {
  const { drafting, refusal, report, isReady, answers, answer } = one;
  const { preview } = one.previewing;
  const answering = { answers, answer };
  if (report) return <p>This file has been imported.</p>;
  if (!drafting) return <p className="wrap-anywhere text-danger">{refusal}</p>;
  return (
    <>
      <RivalSources drafting={drafting} />
      <ReadingOptions drafting={drafting} {...answering} />
      <PartTwoNotice plan={drafting.draft.plan} />
      <AbsentFields drafting={drafting} />
      <ColumnMatches key={drafting.draft.plan.sheet} drafting={drafting} />
      {preview && (
        <>
          <ActualReceive report={preview} {...answering} />
          <ClosedCash report={preview} {...answering} />
          <ValueMatches report={preview} {...answering} />
          <NewMasters report={preview} />
          <HeldChanges report={preview} answering={answering} />
          <div className={cn("flex flex-col gap-3", !isReady && "opacity-60")} inert={!isReady}>
            <ReportLists
              report={withoutNotice(preview, drafting.draft.plan)}
              onSaveRejected={drafting.saveRejected}
              brief
            >
              <SampleRows preview={preview} />
            </ReportLists>
          </div>
        </>
      )}
    </>
  );
}
