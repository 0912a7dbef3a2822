import { Undo2, X } from "lucide-react";
import type { ReactElement } from "react";
import { IconAction } from "@/components/table/icon-action";
import { Badge, type Tone } from "@/components/ui/badge";
import { cn } from "@/components/ui/utils";
import type { ImportReport } from "@/lib/transfer/imports/report";
import { countOf, formatCount } from "@/lib/values/text";
import { changedColumns } from "./preview/columns";
import type { FileImport } from "./use-file-import";

type Note = [text: string, tone: Tone];

function notesOn(
  { counts, changeCounts, stillOpen, values, closedCash }: ImportReport,
  isSaved: boolean,
): Note[] {
  const counted = (count: number, tone: Tone, noun: string, plural = noun): Note[] =>
    count > 0 ? [[countOf(count, noun, plural), tone]] : [];
  const newWords = isSaved ? 0 : values.filter(({ basis }) => basis !== "memory").length;
  return [
    [`${formatCount(counts.created)} new`, counts.created > 0 ? "success" : "neutral"],
    ...counted(counts.updated, "primary", "updated"),
    ...counted(counts.duplicates, "neutral", "already here"),
    ...counted(counts.rejected, "danger", "rejected"),
    ...counted(changeCounts.closed + changeCounts.edited, "warning", "held back"),
    ...counted(stillOpen.total, "warning", "open on the portal"),
    ...counted(newWords, "warning", "new word", "new words"),
    ...counted(closedCash.calls, "warning", `with cash ${closedCash.settled ? "settled" : "owed"}`),
    ...counted(counts.warnings, "warning", "warning", "warnings"),
  ];
}

function notesOf({ report, refusal, isLeftOut, drafting, previewing }: FileImport, isOver: boolean): Note[] {
  if (report) return [...(isOver ? [] : [["Imported", "success"] as Note]), ...notesOn(report, true)];
  if (refusal) return [["Cannot be read", "danger"]];
  if (isLeftOut || isOver) return [[isLeftOut ? "Left out" : "Not imported", "neutral"]];
  if (previewing.failure) return [["Failed", "danger"]];
  if (drafting?.draft.missing.length) return [["Needs an answer", "warning"]];
  if (!drafting || !previewing.preview) return [["Checking", "neutral"]];
  const columns: Note[] = changedColumns(drafting).length > 0 ? [["Columns changed", "warning"]] : [];
  return [...notesOn(previewing.preview, false), ...columns];
}

type Props = {
  imports: FileImport[];
  shown: FileImport;
  onShow: (index: number) => void;
  /** The files have been saved or given up. */
  isOver?: boolean;
};

/** The one look: a line for each file, with all in it that may need attention. */
export function FileList({ imports, shown, onShow, isOver = false }: Props): ReactElement | null {
  if (imports.length < 2) return null;
  return (
    <ul aria-label="Files" className="shrink-0 divide-y rounded-md border">
      {imports.map((one, index) => {
        const { file, report, refusal, isLeftOut, answers, drafting } = one;
        const source = report?.source ?? `${answers.source?.name}${drafting?.source ? "" : " (new)"}`;
        return (
          <li key={index} className={cn("flex items-center pr-1", one === shown && "bg-primary-tint/50")}>
            <button
              type="button"
              aria-current={one === shown}
              onClick={() => onShow(index)}
              className="flex min-h-11 min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1 px-3 py-1.5 text-left -outline-offset-2 md:min-h-9"
            >
              <span className="flex min-w-0 items-baseline gap-2 max-md:w-full md:w-72">
                <span className={cn("truncate font-medium", isLeftOut && "line-through")}>{file.name}</span>
                {!refusal && <span className="truncate text-muted-foreground text-xs">{source}</span>}
              </span>
              <span className="flex flex-1 flex-wrap gap-1">
                {notesOf(one, isOver).map(([text, tone]) => (
                  <Badge key={text} tone={tone}>
                    {text}
                  </Badge>
                ))}
              </span>
            </button>
            {!(isOver || report || refusal) && (
              <IconAction
                label={`${isLeftOut ? "Take back" : "Leave out"} ${file.name}`}
                icon={isLeftOut ? Undo2 : X}
                onClick={() => one.leaveOut(!isLeftOut)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
