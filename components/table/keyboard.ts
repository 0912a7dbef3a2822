import { useEffect, useEffectEvent } from "react";

const BUSY_WITH_KEYS =
  "input, textarea, select, [role=combobox], [role=dialog], [role=alertdialog], [role=menu]";

/** Hears keys anywhere on the page, unless a field, menu or dialog has the focus. */
export function usePageKeys(handle: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent(handle);
  useEffect(() => {
    function listen(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!(event.target as Element).closest(BUSY_WITH_KEYS)) onKey(event);
    }
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, []);
}

/** Moves the focus to the next or previous openable row, or to the first if none has it. */
export function focusRow(step: 1 | -1): void {
  const rows = [...document.querySelectorAll<HTMLElement>("tr[data-openable]")];
  const current = rows.findIndex((row) => row.contains(document.activeElement));
  rows[current < 0 ? 0 : current + step]?.focus();
}
