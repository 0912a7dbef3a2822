import { useEffect } from "react";

// A barcode scanner is a keyboard that types a code and Enter into whatever has the focus.

/** A slow wireless scanner is this quick. A hand seldom is, and then only sees its figure looked up as a code. */
const SCAN = { keys: 4, gapMs: 90 };

const TYPED_IN =
  "input:not([type=radio], [type=checkbox]), textarea, [role=combobox], [role=menu], [role=listbox]";

/** `before` is what the focused field held when the run of keys began. */
let run = { text: "", at: 0, before: "", ended: false };
let screens = 0;

const BOX = "input[data-scans], [data-scans] input";

/** The box of the form that has the focus, or else the first that no dialog covers. */
function scanBox(target: Element): HTMLInputElement | null {
  const top = [...document.querySelectorAll("[role=dialog], [role=alertdialog]")].pop();
  return target.closest("form")?.querySelector(BOX) ?? (top ?? document).querySelector(BOX);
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
  const box = scanBox(target);
  box?.focus();
  box?.select();
}

function holdEnter(event: KeyboardEvent, target: Element): void {
  const { text, at, before, ended } = run;
  const box = scanBox(target);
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
