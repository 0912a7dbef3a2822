import { useState } from "react";
import { useDesk } from "@/components/client/desk-context";
import { keepInTab, readFromTab } from "@/components/client/tab-storage";
import type { Colleague } from "@/lib/service/notes/note";
import { newSaveKey } from "@/lib/values/save-key";

/** The key is kept with the text, so that a note whose reply was lost is still sent only once after a reload. */
type NoteDraft = { body: string; to: Colleague | null; key: string };

type Drafting = { draft: NoteDraft; change: (changes: Partial<NoteDraft>) => void; clear: () => void };

const blank = (): NoteDraft => ({ body: "", to: null, key: newSaveKey() });

/** A call's unsent note, which outlives the sheet and a reload. */
export function useNoteDraft(callId: number): Drafting {
  const { role, id } = useDesk();
  const place = `callbook:note:${role}:${id}:${callId}`;
  const [draft, setDraft] = useState(() => readFromTab<NoteDraft>(place) ?? blank());

  function keep(next: NoteDraft): void {
    setDraft(next);
    keepInTab(place, next.body ? next : null);
  }

  return { draft, change: (changes) => keep({ ...draft, ...changes }), clear: () => keep(blank()) };
}
