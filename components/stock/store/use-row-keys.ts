import { useEffect, useRef } from "react";
import { usePageKeys } from "@/components/table/keyboard";

const allRows = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[data-row]")];
const focusedPlace = (): number => allRows().findIndex((row) => row.contains(document.activeElement));

export function stepToRow(step: 1 | -1): void {
  const place = focusedPlace();
  allRows()[place < 0 ? 0 : place + step]?.focus();
}

/** Up and Down move between rows, Left and Right between lists. A row that is done hands the focus to the next. */
export function useRowKeys(stepToList: (step: 1 | -1) => void): void {
  const last = useRef(-1);

  usePageKeys((event) => {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const step = event.key === "ArrowDown" || event.key === "ArrowRight" ? 1 : -1;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") stepToRow(step);
    else {
      last.current = Math.min(last.current, 0);
      stepToList(step);
    }
  });

  useEffect(() => {
    function note({ target }: Event): void {
      if (!(target as Element).closest("[role=dialog], [role=alertdialog], [role=menu]"))
        last.current = focusedPlace();
    }
    document.addEventListener("focusin", note);
    return () => document.removeEventListener("focusin", note);
  }, []);

  useEffect(() => {
    if (last.current < 0 || document.activeElement !== document.body) return;
    if (document.querySelector("[role=dialog]")) return;
    const rows = allRows();
    rows[Math.min(last.current, rows.length - 1)]?.focus({ preventScroll: true });
  });
}
