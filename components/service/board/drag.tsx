import {
  createContext,
  type DOMAttributes,
  type DragEvent,
  type ReactElement,
  type ReactNode,
  use,
  useState,
} from "react";
import { countOf } from "@/lib/values/text";
import { canMove, type Destination, type Shown } from "./arrange";
import { useBoard } from "./board-context";

// The browser's own dragging: it costs nothing for each card, and scrolls the board by itself.

const Dragged = createContext<[Shown[], (cards: Shown[]) => void]>([[], () => {}]);

export function DragProvider({ children }: { children: ReactNode }): ReactElement {
  return <Dragged value={useState<Shown[]>([])}>{children}</Dragged>;
}

/** The cards that are being dragged, or else those selected. */
export function useHeld(): Shown[] {
  const [dragged] = use(Dragged);
  const { selected } = useBoard();
  return dragged.length > 0 ? dragged : selected;
}

function showCount(event: DragEvent, count: number): void {
  const label = Object.assign(document.createElement("div"), {
    textContent: countOf(count, "call"),
    className: "fixed -top-20 rounded-md bg-primary px-3 py-1.5 font-medium text-primary-foreground",
  });
  document.body.append(label);
  event.dataTransfer.setDragImage(label, -8, -8);
  setTimeout(() => label.remove());
}

type Handlers = DOMAttributes<HTMLElement>;

/** Makes an element carry these cards, or the whole selection if they are in it. */
export function useDraggable(cards: Shown[]): Handlers & { draggable: boolean } {
  const [, setDragged] = use(Dragged);
  const { selected, isSelected } = useBoard();
  const movable = cards.filter(canMove);
  return {
    draggable: movable.length > 0,
    onDragStart(event): void {
      const carried = movable.every(isSelected) ? selected : movable;
      event.stopPropagation();
      event.dataTransfer.effectAllowed = "move";
      event.dataTransfer.setData("text/plain", carried.map(({ callNumber }) => callNumber).join("\n"));
      if (carried.length > 1) showCount(event, carried.length);
      setDragged(carried);
    },
    onDragEnd: () => setDragged([]),
  };
}

export const DROP_LOOK =
  "data-over:bg-primary-tint data-over:outline-2 data-over:outline-primary data-over:-outline-offset-2";

/** `takes` leaves out the cards that are there already. */
export function useDropTarget(to: Destination, takes: (card: Shown) => boolean): Handlers {
  const [dragged, setDragged] = use(Dragged);
  const { moveTo } = useBoard();
  return {
    onDragOver(event): void {
      if (!dragged.some(takes)) return;
      event.preventDefault();
      event.currentTarget.toggleAttribute("data-over", true);
    },
    onDragLeave: (event) => event.currentTarget.removeAttribute("data-over"),
    onDrop(event): void {
      event.preventDefault();
      event.currentTarget.removeAttribute("data-over");
      setDragged([]);
      moveTo(dragged.filter(takes), to);
    },
  };
}
