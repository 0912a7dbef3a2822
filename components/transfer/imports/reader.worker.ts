import { isRefusal } from "@/lib/platform/access/refusal";
import type { CallField } from "@/lib/service/calls/fields";
import type { Choices } from "@/lib/transfer/imports/choices";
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
import type { ImportReport } from "@/lib/transfer/imports/report";
import {
  type FirstPreview,
  firstPreview,
  type Known,
  type Wanted,
} from "@/lib/transfer/imports/sources/recognise";
import { payoutJobs } from "./payout-jobs";

/** A way of reading the file. It has pieces to send only when no field is still to be found. */
export type Draft = PreparedFile & {
  sheets: string[];
  missing: CallField[];
  /** The first value in each column. */
  examples: string[];
};

export type Proposal = Omit<FirstPreview, "plan"> & { draft: Draft };

let tables: Table[] = [];
let fileName = "";

function draftOf(plan: Plan): Draft {
  const body = bodyRows(tables, plan);
  // Without its number a call cannot be followed from one dump to the next, so that is always settled.
  const hasNumber = plan.choices?.noCallNumber || plan.columns.some(({ field }) => field === "callNumber");
  const missing: CallField[] = [...(hasNumber ? [] : ["callNumber" as const]), ...missingFields(plan)];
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
  ...payoutJobs(() => tables),

  async open(file: File): Promise<void> {
    checkFile(file.name, file.size);
    tables = await readTables({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    fileName = file.name;
  },

  async propose(known: Known & Wanted): Promise<Proposal> {
    const { plan, ...whose } = firstPreview(tables, fileName, known);
    return { draft: draftOf(plan), ...whose };
  },

  /** `dateOrder` is one picked for this very file, which holds whatever its dates suggest. */
  async revise({ choices, dateOrder }: { choices: Choices; dateOrder?: DateOrder }): Promise<Draft> {
    const plan = proposePlan(tables, choices);
    return draftOf({ ...plan, dateOrder: dateOrder ?? plan.dateOrder });
  },

  async rejected({
    plan,
    lines,
    withPartTwo,
  }: {
    plan: Plan;
    lines: ImportReport["rejectedLines"];
    withPartTwo: boolean;
  }): Promise<Uint8Array<ArrayBuffer>> {
    return (await import("@/lib/transfer/imports/rejected-file")).rejectedFile(
      tables,
      plan,
      lines,
      withPartTwo,
    );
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
