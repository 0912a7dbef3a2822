import { useEffect, useRef, useState } from "react";
import { send } from "@/components/client/send";
import type { Piece } from "@/lib/transfer/parts/import-parts";
import { type PartCounts, sumCounts } from "@/lib/transfer/parts/report";
import { newSaveKey } from "@/lib/values/save-key";
import { importPartsAction } from "./actions";

export type ImportRun = {
  savedRows: number;
  allRows: number;
  counts: PartCounts;
  /** Why it is not going on. */
  stopped?: string;
};

type PartImport = { run: ImportRun | undefined; start: () => Promise<void>; stop: () => void };

const rowsIn = (pieces: Piece[]): number => pieces.reduce((sum, { rows }) => sum + rows.length, 0);

/** Saves the pieces in turn. Started again, it carries on from the first that is not known to be saved. */
export function usePartImport(pieces: Piece[], onDone: (counts: PartCounts) => void): PartImport {
  const [run, setRun] = useState<ImportRun>();
  const [key] = useState(newSaveKey);
  const saved = useRef<PartCounts[]>([]);
  const step = useRef<"idle" | "sending" | "stopping">("idle");
  const isSending = run !== undefined && !run.stopped;

  function stop(): void {
    if (step.current === "sending") step.current = "stopping";
  }

  useEffect(() => {
    if (!isSending) return;
    const askFirst = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener("beforeunload", askFirst);
    return () => window.removeEventListener("beforeunload", askFirst);
  }, [isSending]);

  function show(stopped?: string): void {
    const savedRows = rowsIn(pieces.slice(0, saved.current.length));
    setRun({ savedRows, allRows: rowsIn(pieces), counts: sumCounts(saved.current), stopped });
  }

  /** Resolves to why it stopped short, if it did. */
  async function sendRest(): Promise<string | null> {
    for (const piece of pieces.slice(saved.current.length)) {
      if (step.current === "stopping") return "You stopped the import.";
      show();
      const outcome = await send(() => importPartsAction(piece, `${key}:${saved.current.length}`));
      if (!outcome.ok) {
        const { kind, message } = outcome.problem;
        return kind === "unavailable" ? `${message} The last rows sent may have been saved too.` : message;
      }
      saved.current.push(outcome.data);
    }
    return null;
  }

  async function start(): Promise<void> {
    if (step.current !== "idle") return;
    step.current = "sending";
    const stopped = await sendRest();
    step.current = "idle";
    if (stopped) show(stopped);
    else onDone(sumCounts(saved.current));
  }

  return { run, start, stop };
}
