import type { Problem } from "@/lib/platform/access/refusal";
import type { LogFields } from "@/lib/platform/log/log";
import type { Remembered } from "../choices";
import { fittingMemory, rememberedPlan } from "../remembered-plan";
import { callRows, type Piece, piecesOf } from "./pieces";
import { type Plan, sheetLayouts } from "./plan";
import type { Table } from "./table";
import { readTables, type UploadedFile } from "./tables";

/** The steps of reading one file, in order. Only small answers leave it: never all the rows at once. */
export type Reading = {
  /** Resolves to the layouts of the file's sheets. */
  open: (file: UploadedFile) => Promise<string[]>;
  plan: (memories: Remembered[]) => Promise<{ plan: Plan; rowCount: number }>;
  /** Null after the last. */
  nextPiece: () => Promise<Piece | null>;
};

export type Asked = { step: keyof Reading; input?: unknown };
export type Reply = { result: unknown } | { problem: Problem } | { fault: LogFields };

export function newReading(): Reading {
  let tables: Table[] = [];
  let pieces = piecesOf([]);
  return {
    async open(file) {
      tables = await readTables(file);
      return sheetLayouts(tables).map(({ layout }) => layout);
    },
    async plan(memories) {
      const plan = rememberedPlan(tables, fittingMemory(tables, memories));
      const rows = callRows(tables, plan);
      pieces = piecesOf(rows);
      return { plan, rowCount: rows.length };
    },
    nextPiece: async () => pieces.next().value ?? null,
  };
}
