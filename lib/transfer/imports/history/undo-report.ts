import type { CreatableMaster } from "../report";

/** `valueGone`: the update replaced a master or an engineer that has since been deleted. */
export type KeptReason = "edited" | "noted" | "matched" | "valueGone";

export type KeptCall = {
  id: number;
  callNumber: string | null;
  customerName: string;
  inBin: boolean;
  reason: KeptReason;
  /** Who edited the call or wrote a note on it, or the later import's file. */
  by: string | null;
};

/** What an undo did, or would do. The counts are whole, though the list of kept calls may be cut short. */
export type UndoReport = {
  counts: Record<"removed" | "restored" | "kept", number>;
  removedMasters: { kind: CreatableMaster; name: string }[];
  kept: KeptCall[];
  /** Absent until the undo has happened. */
  undoneBy?: string;
};

/** An undo works once, so it is not spent while a later import keeps it from changing any call. */
export function whyTooEarly({ counts, kept }: UndoReport): string | null {
  const later = kept.find(({ reason }) => reason === "matched");
  return later && counts.removed + counts.restored === 0
    ? `Undo ${later.by} first: it came later and has the same calls.`
    : null;
}
