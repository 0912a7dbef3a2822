import { useId, useRef, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { newSaveKey } from "@/lib/values/save-key";
import type { Outcome } from "@/lib/web/action";

/** A change that takes one press and no form. `label` and `about` tell a second try from another deed. */
export type Deed = {
  label: string;
  about: unknown;
  done: string;
  send: (key: string) => Promise<Outcome<unknown>>;
};

export type Action = { label: string; onSelect: () => void };

export type Deeds = {
  /** Resolves to whether the server answered. */
  run: (deed: Deed) => Promise<boolean>;
  offer: (deed: Deed) => Action;
  busy: boolean;
};

/** Runs one deed at a time. `refresh` follows any answer, since a refusal means that the screen was stale. */
export function useDeeds(refresh: () => Promise<unknown>): Deeds {
  const [busy, setBusy] = useState(false);
  const underWay = useRef(false);
  const unanswered = useRef<{ what: string; key: string }>(null);
  const failure = useId();

  async function run(deed: Deed): Promise<boolean> {
    if (underWay.current) return false;
    underWay.current = true;
    setBusy(true);
    const what = JSON.stringify([deed.label, deed.about]);
    if (unanswered.current?.what !== what) unanswered.current = { what, key: newSaveKey() };
    const { key } = unanswered.current;
    const outcome = await send(() => deed.send(key));
    if (outcome.ok) {
      toast.dismiss(failure);
      toast.success(outcome.repeated ? `Already recorded. ${deed.done}` : deed.done);
    } else toast.error(outcome.problem.message, { id: failure });
    const answered = outcome.ok || outcome.problem.kind !== "unavailable";
    if (answered) {
      unanswered.current = null;
      await refresh();
    }
    underWay.current = false;
    setBusy(false);
    return answered;
  }

  return { run, busy, offer: (deed) => ({ label: deed.label, onSelect: () => void run(deed) }) };
}
