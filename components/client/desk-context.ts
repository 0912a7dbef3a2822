import { createContext, use } from "react";
import type { Desk } from "./desk";

export const DeskContext = createContext<Desk | null>(null);

/** Who is at the screen, for its links and for what to offer. Operations check for themselves. */
export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error("useDesk belongs inside a shell");
  return desk;
}
