import type { Problem } from "@/lib/platform/access/refusal";
import type { LogFields } from "@/lib/platform/log/log";
import { unattendedPlan } from "../sources/recognise";
import type { Source } from "../sources/source";
import { callRows, type Piece, piecesOf } from "./pieces";
import type { Plan } from "./plan";
import type { Table } from "./table";
import { readTables, type UploadedFile } from "./tables";

/** The steps of reading one file, in order. Only small answers leave it: never all the rows at once. */
export type Reading = {
  open: (file: UploadedFile) => Promise<void>;
  plan: (sources: Source[]) => Promise<{ plan: Plan; rowCount: number; sourceId?: number }>;
  /** Null after the last. */
  nextPiece: () => Promise<Piece | null>;
};

export type Asked = { step: keyof Reading; input?: unknown };
export type Reply = { result: unknown } | { problem: Problem } | { fault: LogFields };

export function newReading(): Reading {
  let tables: Table[] = [];
  let fileName = "";
  let pieces = piecesOf([]);
  return {
    async open(file) {
      tables = await readTables(file);
      fileName = file.name;
    },
    async plan(sources) {
      const { plan, source } = unattendedPlan(tables, fileName, sources);
      const rows = callRows(tables, plan);
      pieces = piecesOf(rows);
      return { plan, rowCount: rows.length, sourceId: source?.id };
    },
    nextPiece: async () => pieces.next().value ?? null,
  };
}
