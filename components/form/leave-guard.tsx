"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, type RefObject, useEffect, useEffectEvent, useState } from "react";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { LEAVING } from "./may-leave";

export type LeaveGuardProps = {
  hasChanges: () => boolean;
  /** After this, `hasChanges` must answer false. */
  onDiscard: () => void;
};

const DIALOG = "[role=dialog], [role=alertdialog]";
const DISMISS = "[aria-label=Dismiss]";

function linkLeavingPage(event: MouseEvent): HTMLAnchorElement | null {
  if (event.ctrlKey || event.metaKey || event.shiftKey || !(event.target instanceof Element)) return null;
  const link = event.target.closest("a");
  if (!link || link.target || link.hasAttribute("download") || link.origin !== location.origin) return null;
  return link.pathname === location.pathname ? null : link;
}

/** Esc, the cross and the backdrop. Cancel says what it does, so it is not asked about. */
function dismisses(event: Event, dialog: Element): boolean {
  const { target } = event;
  // Discard presses the cross itself.
  if (!event.isTrusted || !(target instanceof Element)) return false;
  if (event instanceof KeyboardEvent) return event.key === "Escape" && target.closest(DIALOG) === dialog;
  if (target.matches("[data-backdrop]")) return target.nextElementSibling === dialog;
  return target.closest(DISMISS)?.closest(DIALOG) === dialog;
}

/** Asks before a link, Back, a reload, closing the tab or dismissing a dialog loses unsaved changes. */
export function LeaveGuard({
  form,
  hasChanges,
  onDiscard,
}: LeaveGuardProps & { form: RefObject<HTMLElement | null> }): ReactElement {
  const router = useRouter();
  const [pending, setPending] = useState<{ leave: () => void } | null>(null);

  const guardUnload = useEffectEvent((event: BeforeUnloadEvent): void => {
    if (hasChanges()) event.preventDefault();
  });
  const guardLink = useEffectEvent((event: Event): void => {
    const href =
      event instanceof MouseEvent ? linkLeavingPage(event)?.href : (event as CustomEvent<string>).detail;
    // Another form on the page may have asked already.
    if (!href || event.defaultPrevented || !hasChanges()) return;
    event.preventDefault();
    setPending({ leave: () => router.push(href) });
  });
  const guardBack = useEffectEvent((event: NavigateEvent): void => {
    if (event.navigationType !== "traverse" || !event.cancelable || !hasChanges()) return;
    event.preventDefault();
    const { key } = event.destination;
    setPending({ leave: () => window.navigation.traverseTo(key) });
  });
  const guardDialog = useEffectEvent((event: Event): void => {
    const dialog = form.current?.closest(DIALOG);
    if (!dialog || !dismisses(event, dialog) || !hasChanges()) return;
    // The backdrop closes a dialog at the press, but the question must wait for the click to keep the focus.
    if (event.type === "pointerdown") {
      event.stopPropagation();
      return;
    }
    event.preventDefault();
    setPending({ leave: () => dialog.querySelector<HTMLElement>(DISMISS)?.click() });
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("beforeunload", guardUnload, { signal });
    window.addEventListener("click", guardLink, { signal, capture: true });
    window.addEventListener(LEAVING, guardLink, { signal });
    for (const type of ["keydown", "pointerdown", "click"]) {
      window.addEventListener(type, guardDialog, { signal, capture: true });
    }
    // Older browsers cannot hold up Back.
    window.navigation?.addEventListener("navigate", guardBack, { signal });
    return () => listening.abort();
  }, []);

  return (
    <ConfirmDialog
      open={pending !== null}
      onOpenChange={() => setPending(null)}
      title="Discard your changes?"
      text="What you entered has not been saved."
      cancelLabel="Keep editing"
      confirmLabel="Discard"
      onConfirm={() => {
        onDiscard();
        pending?.leave();
        setPending(null);
      }}
    />
  );
}
