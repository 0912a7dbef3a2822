import { createContext, use } from "react";
import type { Desk } from "@/components/client/desk";
import { keptFresh } from "@/components/client/use-screen-query";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import type { Day } from "@/lib/values/day";

/** What a call's sheet needs from the screen that opens it. */
export type SheetHost = {
  desk: Desk;
  choices: CallChoices;
  today: Day;
  timeZone: string;
  /** Shows another call, or with null closes the sheet. */
  openCall: (id: number | null) => void;
  /** Adds the screen's state to a form's address, so that saving or cancelling returns here. */
  andBack: (path: string) => string;
  /** Reloads the screen after the sheet has changed the call. The default refreshes the route. */
  onChanged?: () => void;
};

/** An open sheet shows what colleagues and engineers do meanwhile. */
export const LIVE = keptFresh(10_000);

export const SheetContext = createContext<Required<SheetHost> | null>(null);

export function useSheet(): Required<SheetHost> {
  const host = use(SheetContext);
  if (!host) throw new Error("useSheet needs a CallSheet");
  return host;
}
