import type { MouseEvent } from "react";
import { jobPath } from "@/components/client/engineer-paths";

// Moves within the page, which needs no signal. Each entry knows how many of the app's own lie behind it.

const depth = (): number => history.state?.depth ?? 0;

export function goTo(path: string): void {
  history.pushState({ depth: depth() + 1 }, "", path);
}

export function stayAt(path: string): void {
  history.replaceState({ depth: depth() }, "", path);
}

export function follow(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  goTo(event.currentTarget.href);
}

/** Uses the browser's own history where that leads to `path`, so that its Back button stays sensible. */
export function goBack(path = jobPath(), steps = 1): void {
  if (depth() >= steps) history.go(-steps);
  else history.replaceState({ depth: 0 }, "", path);
}

/** After a save, the second of two quick taps would land on another customer's job. */
export function ignoreSecondTap(): void {
  document.body.style.pointerEvents = "none";
  setTimeout(() => document.body.style.removeProperty("pointer-events"), 450);
}
