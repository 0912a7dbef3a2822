import { useEffect, useEffectEvent } from "react";

// A dropdown is also a dialog to the browser, but it has a side and leaves the form usable.
const MODAL = "[role=alertdialog], [role=dialog]:not([data-side])";

/** Ctrl+S or Cmd+S saves, unless a dialog covers the form. */
export function useSaveShortcut(save: () => void): void {
  const handleKey = useEffectEvent((event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    // A Hindi or Bengali layout puts another letter on the S key.
    if (!/^s$/i.test(event.key) && (event.code !== "KeyS" || /^[a-z]$/i.test(event.key))) return;
    event.preventDefault();
    if (!event.repeat && !document.querySelector(MODAL)) save();
  });

  useEffect(() => {
    window.addEventListener("keydown", handleKey);
    return () => window.removeEventListener("keydown", handleKey);
  }, []);
}
