import { useEffect, useState } from "react";
import { toast } from "sonner";
import type { Desk } from "@/components/client/desk";
import { send } from "@/components/client/send";
import { keepInTab, readFromTab } from "@/components/client/tab-storage";
import { newSaveKey } from "@/components/form/save-key";
import type { Proposal } from "@/lib/service/planning/proposal";
import { placeKey } from "@/lib/service/visits/rules";
import type { Day } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { confirmPlanAction, proposePlanAction } from "./actions";
import type { Line } from "./arrange";
import type { Dispatcher } from "./use-dispatch";

export type PlanRequest = { from: Day; days: number; callIds?: number[] };

/** A plan that is not confirmed yet. `key` changes with its lines. */
export type Draft = Pick<Proposal, "unplaced" | "notLookedAt"> & {
  request: PlanRequest;
  madeOn: Day;
  key: string;
  lines: Line[];
  adjusted: boolean;
};

export type Planner = {
  draft: Draft | null;
  busy: "planning" | "confirming" | null;
  propose: (request: PlanRequest) => Promise<void>;
  adjust: (lines: Line[]) => void;
  confirm: () => Promise<void>;
  discard: () => void;
};

type Setting = { desk: Desk; today: Day; reload: () => Promise<unknown>; report: Dispatcher["report"] };

/** Taking a proposed call back to the tray leaves it as it is saved. */
function changesNothing({ card, move }: Line, today: Day): boolean {
  const wasInTray =
    card.engineerId === null || card.day === null || card.day < today || card.state !== "planned";
  if (move.engineerId === null && wasInTray) return true;
  return (
    placeKey(card) === placeKey(move) && card.state === "planned" && (move.slot ?? card.slot) === card.slot
  );
}

/** The draft is kept in the tab, so that it outlives a reload or a look at another screen. */
export function useDraft({ desk, today, reload, report }: Setting): Planner {
  const storeKey = `plan ${desk.role} ${desk.id}`;
  const [draft, setDraft] = useState<Draft | null>(null);
  const [busy, setBusy] = useState<Planner["busy"]>(null);
  useEffect(() => {
    const kept = readFromTab<Draft>(storeKey);
    setDraft(kept?.madeOn === today ? kept : null);
  }, [storeKey, today]);

  function keep(next: Draft | null): void {
    keepInTab(storeKey, null);
    keepInTab(storeKey, next);
    setDraft(next);
  }

  async function propose(request: PlanRequest): Promise<void> {
    setBusy("planning");
    const outcome = await send(() => proposePlanAction(request));
    await reload();
    setBusy(null);
    if (!outcome.ok) return void toast.error(outcome.problem.message);
    const { visits, unplaced, notLookedAt } = outcome.data;
    if (visits.length + unplaced.length === 0) {
      keep(null);
      return void toast.info("Nothing is waiting to be planned.");
    }
    const lines = visits.map(({ card, engineerId, day }) => ({
      card,
      move: { callId: card.callId, stamp: card.stamp, engineerId, day },
    }));
    keep({ request, madeOn: today, key: newSaveKey(), lines, unplaced, notLookedAt, adjusted: false });
  }

  function adjust(changed: Line[]): void {
    if (!draft || busy) return;
    const ids = new Set(changed.map(({ card }) => card.callId));
    const others = draft.lines.filter(({ card }) => !ids.has(card.callId));
    const lines = [...others, ...changed.filter((line) => !changesNothing(line, today))];
    keep({ ...draft, lines, key: newSaveKey(), adjusted: true });
  }

  async function confirm(): Promise<void> {
    if (!draft) return;
    setBusy("confirming");
    const moves = draft.lines.map(({ move }) => move);
    const outcome = await send(() => confirmPlanAction(moves, draft.key));
    await reload();
    setBusy(null);
    if (!outcome.ok) return void toast.error(outcome.problem.message);
    keep(null);
    report(outcome.data, `Booked ${countOf(outcome.data.moved, "visit")}.`);
  }

  return { draft, busy, propose, adjust, confirm, discard: () => keep(null) };
}
