"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, type RefObject, useEffect, useEffectEvent, useState } from "react";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";

export type LeaveGuardProps = {
  hasChanges: () => boolean;
  /** After this, `hasChanges` must answer false. */
  onDiscard: () => void;
};

const DIALOG = "[role=dialog], [role=alertdialog]";

function linkLeavingPage(event: MouseEvent): HTMLAnchorElement | null {
  if (event.ctrlKey || event.metaKey || event.shiftKey || !(event.target instanceof Element)) return null;
  const link = event.target.closest("a");
  if (!link || link.target || link.hasAttribute("download") || link.origin !== location.origin) return null;
  return link.pathname === location.pathname ? null : link;
}

/** Asks before a link, Back, a reload, closing the tab or Esc in a dialog takes the user away from unsaved changes. */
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
  const guardLink = useEffectEvent((event: MouseEvent): void => {
    const link = linkLeavingPage(event);
    // Another form on the page may have asked already.
    if (!link || event.defaultPrevented || !hasChanges()) return;
    event.preventDefault();
    setPending({ leave: () => router.push(link.href) });
  });
  const guardBack = useEffectEvent((event: NavigateEvent): void => {
    if (event.navigationType !== "traverse" || !event.cancelable || !hasChanges()) return;
    event.preventDefault();
    const { key } = event.destination;
    setPending({ leave: () => window.navigation.traverseTo(key) });
  });
  const guardEscape = useEffectEvent((event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !(event.target instanceof Element)) return;
    const dialog = form.current?.closest(DIALOG);
    if (!dialog || event.target.closest(DIALOG) !== dialog || !hasChanges()) return;
    event.preventDefault();
    setPending({ leave: () => dialog.querySelector<HTMLElement>("[aria-label=Dismiss]")?.click() });
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("beforeunload", guardUnload, { signal });
    window.addEventListener("click", guardLink, { signal, capture: true });
    window.addEventListener("keydown", guardEscape, { signal, capture: true });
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
