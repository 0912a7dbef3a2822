import { isSaveKey } from "@/components/fields/shortcuts";

// A dropdown is also a dialog to the browser, but it has a side and leaves the form usable.
const MODAL = "dialog[open], [role=alertdialog], [role=dialog]:not([data-side])";

const FORM = "form[data-saves]";

let lastUsed: Element | null = null;

/** Focus in a dropdown is outside every form, and leaves the last one standing. */
function noteFocus({ target }: FocusEvent): void {
  if (target instanceof Element) lastUsed = target.closest(FORM) ?? lastUsed;
}

function saveTopmost(event: KeyboardEvent): void {
  if (!isSaveKey(event)) return;
  const forms = [...document.querySelectorAll<HTMLFormElement>(FORM)];
  if (forms.length > 0) event.preventDefault();
  if (event.repeat) return;
  const topDialog = [...document.querySelectorAll(MODAL)].pop() ?? null;
  const usable = forms.filter((form) => form.closest(MODAL) === topDialog);
  (usable.find((form) => form === lastUsed) ?? usable[0])?.requestSubmit();
}

/**
 * Ctrl+S or Cmd+S saves one form: of those that no dialog covers, the one used last. It listens on the window,
 * so that a field can commit what was typed first. Calling it again adds nothing.
 */
export function listenForSaveShortcut(): void {
  lastUsed = document.activeElement?.closest(FORM) ?? lastUsed;
  window.addEventListener("focusin", noteFocus);
  window.addEventListener("keydown", saveTopmost);
}
