import type { KeyboardEvent } from "react";

const STEPS: Record<string, [x: number, y: number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

const SIDEWAYS_COST = 4;

export function isMoveKey(event: Pick<KeyboardEvent, "code" | "ctrlKey" | "metaKey" | "altKey">): boolean {
  return event.code === "KeyM" && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** The arrow keys go to the nearest `data-stop` that way: in the same pane if there is one, else across to the next. */
export function followArrows(event: KeyboardEvent<HTMLElement>): void {
  const [x, y] = STEPS[event.key] ?? [];
  const from = event.target as HTMLElement;
  if (x === undefined || y === undefined || !from.matches("[data-stop]")) return;
  event.preventDefault();
  const origin = from.getBoundingClientRect();
  const within = x === 0 ? from.closest("[data-pane]") : event.currentTarget;
  const ahead = [...(within?.querySelectorAll<HTMLElement>("[data-stop]") ?? [])].flatMap((stop) => {
    const { left, top, width } = stop.getBoundingClientRect();
    const [across, down] = [left - origin.left, top - origin.top];
    const [along, sideways] = [across * x + down * y, Math.abs(across * y + down * x)];
    const isAhead = width > 0 && along > (x === 0 ? 1 : origin.width / 2);
    return isAhead ? { stop, distance: along + sideways * SIDEWAYS_COST } : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.stop.focus();
}

/** Keeps the keyboard on the board when the card that had the focus has moved away. */
export function holdFocusNear(from: HTMLElement): () => void {
  const pane = from.closest("[data-pane]");
  const stopsIn = (): HTMLElement[] => [...(pane?.querySelectorAll<HTMLElement>("[data-stop]") ?? [])];
  const place = stopsIn().indexOf(from);
  return () => {
    if (document.activeElement?.closest("[data-pane], [role=dialog]")) return;
    const stops = stopsIn();
    stops[Math.min(Math.max(place, 0), stops.length - 1)]?.focus({ preventScroll: true });
  };
}
