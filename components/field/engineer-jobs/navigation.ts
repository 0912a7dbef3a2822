import type { MouseEvent } from "react";
import { jobPath } from "@/components/client/engineer-paths";

// Moves within the page, which needs no signal.

let cameFromList = false;

export function openJob(event: MouseEvent, id: number): void {
  event.preventDefault();
  cameFromList = true;
  history.pushState(null, "", jobPath(id));
}

export function backToList(): void {
  if (cameFromList) history.back();
  else history.replaceState(null, "", jobPath());
}
