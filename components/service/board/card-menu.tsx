import { EllipsisVertical, Inbox, MoveRight } from "lucide-react";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { recordStep } from "@/components/service/visits/actions";
import { ActionMenu } from "@/components/shell/action-menu";
import type { MenuContents } from "@/components/shell/open-menu";
import { labelOf } from "@/lib/service/visits/card";
import { STATE_LABELS, type Step, type VisitState } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import { canMove, type Shown } from "./arrange";
import { useBoard } from "./board-context";

export const MENU_BUTTON =
  "relative z-1 grid w-11 shrink-0 place-items-center self-stretch rounded-md text-muted-foreground hover:bg-accent hover:text-foreground md:w-6";

const OUTCOMES: Step[] = ["done", "notHome", "needsPart", "refused"];

const NEXT_STEPS: Partial<Record<VisitState, Step[]>> = {
  planned: ["onTheWay", "reached", ...OUTCOMES],
  onTheWay: ["reached", ...OUTCOMES, "planned"],
  reached: [...OUTCOMES, "planned"],
};

const BACK_IN_TRAY = " The call is back in the tray.";
const FOLLOWS: Partial<Record<Step, string>> = {
  done: " The call is finished.",
  needsPart: " The call waits for it.",
  notHome: BACK_IN_TRAY,
  refused: BACK_IN_TRAY,
};

function stepsOf({ unsaved, latest, engineerId, day, state }: Shown, today: Day): Step[] {
  if (unsaved || !latest || engineerId === null || day === null || day > today) return [];
  return NEXT_STEPS[state] ?? (day === today && state !== "moved" ? ["planned"] : []);
}

export function CardMenu({ card, inTray }: { card: Shown; inTray: boolean }): ReactElement {
  const { board, ask, moveTo, reload, setParams } = useBoard();

  async function record(step: Step): Promise<void> {
    const outcome = await send(() => recordStep({ visitId: card.visitId ?? 0, step, from: card.state }));
    if (outcome.ok) toast.success(`${card.customerName}: ${STATE_LABELS[step]}.${FOLLOWS[step] ?? ""}`);
    else toast.error(outcome.problem.message);
    await reload();
  }

  const moves: MenuContents["items"] = [
    { label: "Move…", icon: MoveRight, onSelect: () => ask({ about: "move", cards: [card], to: {} }) },
    { label: "Back to the tray", icon: Inbox, onSelect: () => moveTo([card], { engineerId: null }) },
  ];
  const items: MenuContents["items"] = [
    ...(canMove(card) ? moves.slice(0, inTray ? 1 : 2) : []),
    ...stepsOf(card, board.today).map((step) => ({
      label: step === "planned" ? `Take back “${STATE_LABELS[card.state]}”` : `Mark “${STATE_LABELS[step]}”`,
      onSelect: () => void record(step),
    })),
    { label: "View the call", onSelect: () => setParams({ call: card.callId }, { history: "push" }) },
  ];
  return (
    <ActionMenu
      heading={labelOf(card)}
      items={items}
      aria-label={`Menu of ${labelOf(card)}`}
      className={`${MENU_BUTTON} -my-1.5 -ml-1.5`}
    >
      <EllipsisVertical className="size-4" />
    </ActionMenu>
  );
}
