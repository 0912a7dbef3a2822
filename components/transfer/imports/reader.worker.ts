import { isRefusal } from "@/lib/platform/access/refusal";
import type { CallField } from "@/lib/service/calls/fields";
import type { Choices, Remembered } from "@/lib/transfer/imports/choices";
import type { DateOrder } from "@/lib/transfer/imports/reader/dates";
import { checkFile } from "@/lib/transfer/imports/reader/limits";
import { type PreparedFile, prepareRows } from "@/lib/transfer/imports/reader/pieces";
import {
  bodyRows,
  missingFields,
  type Plan,
  proposePlan,
  sheetLayouts,
} from "@/lib/transfer/imports/reader/plan";
import { excerpt, type Table } from "@/lib/transfer/imports/reader/table";
import { readTables } from "@/lib/transfer/imports/reader/tables";
import { fittingMemory, rememberedPlan } from "@/lib/transfer/imports/remembered-plan";
import type { ImportReport } from "@/lib/transfer/imports/report";

/** A way of reading the file. It has pieces to send only when no required field is missing. */
export type Draft = PreparedFile & {
  sheets: string[];
  missing: CallField[];
  /** The first value in each column. */
  examples: string[];
};

let tables: Table[] = [];

function draftOf(plan: Plan): Draft {
  const body = bodyRows(tables, plan);
  const missing = missingFields(plan);
  const top = body.slice(0, 200);
  return {
    ...(missing.length > 0 ? { plan, rowCount: body.length, pieces: [] } : prepareRows(tables, plan)),
    sheets: sheetLayouts(tables).flatMap(({ sheet }) => sheet ?? []),
    missing,
    examples: plan.columns.map((_, index) =>
      excerpt(top.find(({ cells }) => cells[index]?.trim())?.cells[index] ?? ""),
    ),
  };
}

const jobs = {
  async open(file: File): Promise<string[]> {
    checkFile(file.name, file.size);
    tables = await readTables({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    return sheetLayouts(tables).map(({ layout }) => layout);
  },

  async propose({
    memories,
    sheet,
  }: {
    memories: Remembered[];
    sheet?: string;
  }): Promise<{ draft: Draft; memory?: Remembered }> {
    const picked = sheetLayouts(tables).find((own) => own.sheet === sheet);
    const memory = picked
      ? memories.find(({ layout }) => layout === picked.layout)
      : fittingMemory(tables, memories);
    return { draft: draftOf(rememberedPlan(tables, memory, sheet)), memory };
  },

  /** `dateOrder` is one picked for this very file, which holds whatever its dates suggest. */
  async revise({ choices, dateOrder }: { choices: Choices; dateOrder?: DateOrder }): Promise<Draft> {
    const plan = proposePlan(tables, choices);
    return draftOf({ ...plan, dateOrder: dateOrder ?? plan.dateOrder });
  },

  async rejected({
    plan,
    lines,
  }: {
    plan: Plan;
    lines: ImportReport["rejectedLines"];
  }): Promise<Uint8Array<ArrayBuffer>> {
    return (await import("@/lib/transfer/imports/rejected-file")).rejectedFile(tables, plan, lines);
  },
};

export type Jobs = typeof jobs;
export type JobReply = { result: unknown } | { cause: string };

self.onmessage = async ({
  data,
  ports: [port],
}: MessageEvent<{ job: keyof Jobs; input: never }>): Promise<void> => {
  try {
    port?.postMessage({ result: await jobs[data.job](data.input) });
  } catch (error) {
    const cause = isRefusal(error)
      ? error.message
      : "The file could not be read. If it is open in Excel, close it.";
    port?.postMessage({ cause });
  }
};
