import { type RefObject, useEffect, useRef } from "react";
import type { BillKind } from "@/lib/field/phone-bills/start-bill";

/** Going back, the browser first restores where the page had been scrolled to. */
const RESTORED_MS = 100;

let justSaved: BillKind | undefined;

export function noteSaved(kind: BillKind): void {
  justSaved = kind;
}

/** For the card of what he has just saved, which is far above the button that he began from. */
export function useShownOnceSaved(kind: BillKind): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (justSaved !== kind) return;
    justSaved = undefined;
    setTimeout(() => card.current?.scrollIntoView({ block: "center" }), RESTORED_MS);
  }, [kind]);
  return card;
}
