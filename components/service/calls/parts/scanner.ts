import { useEffect } from "react";

// A barcode scanner is a keyboard that types a code and Enter into whatever has the focus.

/** No hand types this many keys this close together. */
const SCAN = { keys: 4, gapMs: 50 };

const TYPED_IN =
  "input:not([type=radio], [type=checkbox]), textarea, [role=combobox], [role=menu], [role=listbox]";

/** `before` is what the focused field held when the run of keys began. */
let run = { text: "", at: 0, before: "", ended: false };
let screens = 0;

/** The box marked `data-scans` that no dialog covers. */
function scanBox(): HTMLInputElement | null {
  const top = [...document.querySelectorAll("[role=dialog], [role=alertdialog]")].pop();
  return (top ?? document).querySelector("input[data-scans]");
}

/** Unlike setting `value`, this reaches React's `onChange`. */
function retype(input: HTMLInputElement, text: string): void {
  input.setRangeText(text, 0, input.value.length, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function noteKey(event: KeyboardEvent, target: Element): void {
  if (run.ended || event.timeStamp - run.at > SCAN.gapMs)
    run = { text: "", at: 0, before: target instanceof HTMLInputElement ? target.value : "", ended: false };
  run.text += event.key;
  run.at = event.timeStamp;
  if (target.closest(TYPED_IN) || event.key === " " || event.key === "/") return;
  const box = scanBox();
  box?.focus();
  box?.select();
}

function holdEnter(event: KeyboardEvent, target: Element): void {
  const { text, at, before, ended } = run;
  const box = scanBox();
  run.ended = true;
  if (target === box || text.length < SCAN.keys || event.timeStamp - at > SCAN.gapMs) return;
  event.preventDefault();
  event.stopPropagation();
  // Other fields keep what was scanned: an order's or a delivery's number may be a barcode too.
  if (ended || !box || !(target instanceof HTMLInputElement) || target.inputMode !== "decimal") return;
  retype(target, before);
  box.focus();
  retype(box, text);
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
}

function hear(event: KeyboardEvent): void {
  const { target } = event;
  if (!event.isTrusted || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(target instanceof Element)) return;
  if (event.key === "Enter") holdEnter(event, target);
  // A browser's autofill sends a keydown with no key.
  else if (event.key?.length === 1) noteKey(event, target);
}

/** Sends a scan to the scan box from a button, a tick or a quantity, and keeps its Enter from pressing anything. */
export function useScanner(): void {
  useEffect(() => {
    if (screens++ === 0) window.addEventListener("keydown", hear, true);
    return () => {
      if (--screens === 0) window.removeEventListener("keydown", hear, true);
    };
  }, []);
}
