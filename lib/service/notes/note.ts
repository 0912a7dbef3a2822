// Safe in the browser.

import type { Instant } from "@/lib/values/instant";

export const LONGEST_NOTE = 2000;

/** Of the notes that wait for one person. */
export const MOST_LISTED = 100;

export type Colleague = { role: "admin" | "teamLeader"; id: number; name: string };

/** `unreachable`: the colleague was disabled or deleted before marking it done. */
export const NOTE_STATES = ["plain", "waiting", "done", "unreachable", "withdrawn"] as const;
export type NoteState = (typeof NOTE_STATES)[number];

/** People appear by the names that they had at the time. */
export type Note = {
  id: number;
  callId: number;
  /** Null once it is withdrawn. */
  body: string | null;
  byName: string;
  toName: string | null;
  state: NoteState;
  createdAt: Instant;
  doneAt: Instant | null;
  withdrawnByName: string | null;
  /** These two depend on who reads it. */
  isForMe: boolean;
  mayWithdraw: boolean;
};

export type WaitingNote = Note & { callNumber: string | null; customerName: string };
