import type { KeyboardEvent } from "react";

const CELL = "input[data-grid-cell]";

/** Left and right leave a cell only once the caret has nowhere to go, so that a figure can still be corrected. */
function stepOf({ key, shiftKey, currentTarget }: KeyboardEvent<HTMLInputElement>, width: number): number {
  const { selectionStart, selectionEnd, value } = currentTarget;
  if (key === "Enter") return shiftKey ? -width : width;
  if (key === "Tab") return shiftKey ? -1 : 1;
  if (shiftKey) return 0;
  if (key === "ArrowDown") return width;
  if (key === "ArrowUp") return -width;
  if (key === "ArrowLeft") return selectionStart === 0 ? -1 : 0;
  return key === "ArrowRight" && selectionEnd === value.length ? 1 : 0;
}

/** Moves the focus as a spreadsheet does. Tab leaves the grid at its ends. */
export function moveByKey(event: KeyboardEvent<HTMLInputElement>): void {
  const cell = event.currentTarget;
  const cells = [...(cell.closest("table")?.querySelectorAll<HTMLInputElement>(CELL) ?? [])];
  const step = stepOf(event, cell.closest("tr")?.querySelectorAll(CELL).length ?? 1);
  const next = cells[cells.indexOf(cell) + step];
  if (step === 0 || (!next && event.key === "Tab")) return;
  event.preventDefault();
  next?.focus();
}
