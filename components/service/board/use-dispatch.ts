import { useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { useScreenQuery } from "@/components/client/use-screen-query";
import type { LeftCall } from "@/lib/service/visits/left-calls";
import type { Moved } from "@/lib/service/visits/move-visits";
import { newSaveKey } from "@/lib/values/save-key";
import { countOf } from "@/lib/values/text";
import { moveVisitsAction, undoDispatchAction } from "./actions";
import type { Line } from "./arrange";

const UNDO_MS = 10_000;
/** One toast for all, so that Undo is always for the last thing done. */
const TOAST = "dispatch";
const NOT_TOLD =
  "Customers who were sent their day on WhatsApp are not told that it is off, so plan again or ring them.";

export type LeftCalls = { done: string; left: LeftCall[] };

export type Dispatcher = {
  saving: Line[];
  leftCalls: LeftCalls | null;
  dismissLeft: () => void;
  save: (lines: Line[], done: (count: number) => string) => Promise<void>;
  undo: (dispatchId: number) => Promise<void>;
  /** For an undo that takes days away. */
  undoWarning: string | null;
  /** Says what was done, with its Undo, and names the calls that were left. */
  report: (moved: Moved, done: string) => void;
};

/** Saves moves and undoes them. Try again sends the same key, so a lost reply does no harm. */
export function useDispatch(reload: () => Promise<unknown>): Dispatcher {
  const [saving, setSaving] = useState<Line[]>([]);
  const [leftCalls, setLeftCalls] = useState<LeftCalls | null>(null);
  const { data: updatesOn = [] } = useScreenQuery("listUpdatesOn", {});
  const undoWarning = updatesOn.includes("visit") && !updatesOn.includes("visitOff") ? NOT_TOLD : null;

  function fail({ kind, message }: { kind: string; message: string }, again: () => void): void {
    const action = kind === "unavailable" ? { label: "Try again", onClick: again } : undefined;
    toast.error(message, { action, duration: UNDO_MS });
  }

  async function undo(dispatchId: number, key = newSaveKey()): Promise<void> {
    const outcome = await send(() => undoDispatchAction(dispatchId, key));
    await reload();
    if (!outcome.ok) return fail(outcome.problem, () => undo(dispatchId, key));
    const { restored, dayless, left } = outcome.data;
    const warning = dayless > 0 && undoWarning;
    const done = `Put back ${countOf(restored, "call")}.${warning ? ` ${warning}` : ""}`;
    toast.dismiss(TOAST);
    if (left.length > 0) setLeftCalls({ done, left });
    else if (warning) toast.warning(done, { duration: UNDO_MS });
    else toast.success(done);
  }

  function report({ dispatchId, left }: Moved, done: string): void {
    if (left.length > 0) setLeftCalls({ done: dispatchId === null ? "Nothing was changed." : done, left });
    if (dispatchId === null)
      return void (left.length === 0 && toast.info("That is so already. Nothing was changed."));
    const action = { label: "Undo", onClick: () => undo(dispatchId) };
    toast.success(done, { id: TOAST, action, duration: UNDO_MS });
  }

  async function save(lines: Line[], done: (count: number) => string, key = newSaveKey()): Promise<void> {
    setSaving((others) => [...others, ...lines]);
    const moves = lines.map(({ move }) => move);
    const outcome = await send(() => moveVisitsAction(moves, key));
    await reload();
    setSaving((all) => all.filter((line) => !lines.includes(line)));
    if (outcome.ok) report(outcome.data, done(outcome.data.moved));
    else fail(outcome.problem, () => save(lines, done, key));
  }

  return { saving, leftCalls, dismissLeft: () => setLeftCalls(null), save, undo, undoWarning, report };
}
