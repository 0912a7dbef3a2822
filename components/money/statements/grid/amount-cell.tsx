import { type KeyboardEvent, type ReactElement, useState } from "react";
import { flushSync } from "react-dom";
import { cn } from "@/components/ui/utils";
import type { StatementRow } from "@/lib/money/statements/statement";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { cellKey, readCell, type Typed, useEdits } from "./edits";
import type { GridField } from "./fields";
import { moveByKey } from "./move";

type Props = { row: StatementRow; field: GridField; heading: string };

const LOOK = cn(
  "control h-11 scroll-mt-24 scroll-mb-48 px-1.5 tabular-nums md:h-7 md:min-w-22 md:scroll-my-10 md:text-right",
  "md:not-focus:not-hover:not-aria-invalid:border-border md:not-focus:bg-transparent",
  "aria-busy:text-muted-foreground",
);

/** Saves when it is left. What was typed stays in view until the statement has caught up with it. */
export function AmountCell({ row, field, heading }: Props): ReactElement {
  const { all, save, discard } = useEdits();
  const [draft, setDraft] = useState<Typed | null>(null);
  const [focused, setFocused] = useState(false);
  const cell = { callId: row.id, field, label: `${heading} of ${row.callNumber ?? row.customerName}` };
  const edit = all.get(cellKey(cell));
  const unsaved = edit?.state === "saved" ? undefined : edit;
  const isAhead = edit?.state === "saved" && edit.version > Number(row.version);
  const stored = isAhead ? edit.amount : (row[field] as Money | null);
  const resting = stored && !focused ? formatRupees(stored) : (stored ?? "");

  function type(text: string): void {
    const { loaded, tried } = draft ?? unsaved ?? { loaded: stored };
    setDraft({ ...cell, text, loaded, tried });
  }

  function commit(): void {
    if (!draft) return;
    setDraft(null);
    const read = readCell(draft.text);
    if (unsaved || !("amount" in read) || read.amount !== draft.loaded) save(draft);
  }

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    const input = event.currentTarget;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") {
      flushSync(() => {
        setDraft(null);
        if (unsaved?.state === "failed") discard(cell);
      });
      input.select();
    } else if (event.key === "F2") {
      input.setSelectionRange(input.value.length, input.value.length);
    } else if (event.key === "=") {
      event.preventDefault();
      const read = readCell(input.value);
      if (draft && "amount" in read) type(read.amount ?? "");
    } else {
      // The last row has no cell below to move to, and Enter on a failed one tries again.
      if (event.key === "Enter" && draft) flushSync(commit);
      else if (event.key === "Enter" && unsaved?.state === "failed") save(unsaved);
      moveByKey(event);
    }
  }

  return (
    <input
      data-grid-cell
      size={1}
      inputMode="decimal"
      enterKeyHint="next"
      autoComplete="off"
      aria-label={cell.label}
      aria-invalid={unsaved?.state === "failed"}
      aria-busy={unsaved?.state === "saving"}
      className={LOOK}
      value={draft?.text ?? unsaved?.text ?? resting}
      onChange={(event) => type(event.target.value)}
      onKeyDown={handleKey}
      onFocus={({ currentTarget }) => {
        flushSync(() => setFocused(true));
        currentTarget.select();
      }}
      onBlur={() => {
        setFocused(false);
        commit();
      }}
    />
  );
}
