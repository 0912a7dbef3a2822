import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import type { Desk } from "@/components/client/desk";
import { send } from "@/components/client/send";
import { keepInTab, readFromTab } from "@/components/client/tab-storage";
import type { PlanRequest, Proposal } from "@/lib/service/planning/proposal";
import { placeKey } from "@/lib/service/visits/rules";
import type { Day } from "@/lib/values/day";
import { newSaveKey } from "@/lib/values/save-key";
import { countOf } from "@/lib/values/text";
import { confirmPlanAction, proposePlanAction } from "./actions";
import type { Line } from "./arrange";
import type { Dispatcher } from "./use-dispatch";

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
  /** Plans some calls again, around the lines that `stay`. */
  proposePart: (request: PlanRequest, stay: Line[]) => Promise<void>;
  adjust: (lines: Line[], done: string) => void;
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
  const lastToast = useRef<string | number>(null);
  useEffect(() => {
    const kept = readFromTab<Draft>(storeKey);
    setDraft(kept?.madeOn === today ? kept : null);
  }, [storeKey, today]);

  function keep(next: Draft | null): void {
    // Its Undo is for the draft as it was
    if (lastToast.current !== null) toast.dismiss(lastToast.current);
    keepInTab(storeKey, null);
    keepInTab(storeKey, next);
    setDraft(next);
  }

  async function ask(request: PlanRequest): Promise<(Proposal & { lines: Line[] }) | null> {
    setBusy("planning");
    const outcome = await send(() => proposePlanAction(request));
    await reload();
    setBusy(null);
    if (!outcome.ok) {
      toast.error(outcome.problem.message);
      return null;
    }
    const lines = outcome.data.visits.map(({ card, engineerId, day }) => ({
      card,
      move: { callId: card.callId, stamp: card.stamp, engineerId, day, replace: request.anyDay },
    }));
    return { ...outcome.data, lines };
  }

  async function propose(request: PlanRequest): Promise<void> {
    const answer = await ask(request);
    if (!answer) return;
    const { lines, unplaced, notLookedAt } = answer;
    if (lines.length + unplaced.length === 0) {
      keep(null);
      return void toast.info("Nothing is waiting to be planned.");
    }
    keep({ request, madeOn: today, key: newSaveKey(), lines, unplaced, notLookedAt, adjusted: false });
  }

  async function proposePart(request: PlanRequest, stay: Line[]): Promise<void> {
    const ids = new Set(request.callIds);
    const isOther = ({ card }: Pick<Line, "card">): boolean => !ids.has(card.callId);
    const beside = stay
      .filter(isOther)
      .flatMap(({ move: { callId, engineerId, day } }) =>
        engineerId && day ? { callId, engineerId, day } : [],
      );
    const answer = await ask({ ...request, beside });
    if (!answer || !draft) return;
    const lines = [...draft.lines.filter(isOther), ...answer.lines];
    const unplaced = [...draft.unplaced.filter(isOther), ...answer.unplaced];
    keep({ ...draft, lines, unplaced, key: newSaveKey(), adjusted: true });
  }

  function adjust(changed: Line[], done: string): void {
    if (!draft || busy) return;
    const ids = new Set(changed.map(({ card }) => card.callId));
    const others = draft.lines.filter(({ card }) => !ids.has(card.callId));
    const lines = [...others, ...changed.filter((line) => !changesNothing(line, today))];
    keep({ ...draft, lines, key: newSaveKey(), adjusted: true });
    const action = { label: "Undo", onClick: () => keep(draft) };
    lastToast.current = toast.info(`${done} Not saved yet.`, { action });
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

  return { draft, busy, propose, proposePart, adjust, confirm, discard: () => keep(null) };
}
