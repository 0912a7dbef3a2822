import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { formatRupees } from "@/lib/values/rupees";
import { cellKey, type Edit, readCell, useEdits } from "./edits";

type Failed = Extract<Edit, { state: "failed" }>;

function explain({ message, conflict }: Failed): string {
  if (!conflict) return message;
  const { editor, theirs } = conflict;
  return `${editor} has meanwhile ${theirs ? `made it ${formatRupees(theirs)}` : "emptied it"}.`;
}

/** Stays in view however far the cell has scrolled away. */
export function FailedEdits(): ReactElement | null {
  const { all, save, discard } = useEdits();
  const failed = [...all.values()].filter((edit) => edit.state === "failed");
  if (failed.length === 0) return null;
  return (
    <div
      role="alert"
      className="sticky bottom-2 z-20 max-h-44 shrink-0 overflow-y-auto rounded-md border border-danger bg-danger-tint px-3 py-1 print:hidden"
    >
      {failed.map((edit) => {
        const { label, text, conflict } = edit;
        return (
          <div key={cellKey(edit)} className="flex flex-wrap items-center justify-end gap-2 py-1">
            <p className="wrap-anywhere flex-1 basis-64 text-danger">
              <span className="font-medium">
                {label}: {text.trim() || "emptying it"} was not saved.
              </span>{" "}
              {explain(edit)}
            </p>
            {"amount" in readCell(text) && (
              <Button
                variant="outline"
                size="sm"
                onClick={() => save(conflict ? { ...edit, loaded: conflict.theirs } : edit)}
              >
                {conflict ? "Save mine" : "Try again"}
              </Button>
            )}
            <Button variant="outline" size="sm" onClick={() => discard(edit)}>
              {conflict ? "Keep theirs" : "Discard"}
            </Button>
          </div>
        );
      })}
    </div>
  );
}
