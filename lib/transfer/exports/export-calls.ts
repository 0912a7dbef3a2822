import { and, sql } from "drizzle-orm";
import { z } from "zod";
import { ADMIN } from "@/lib/platform/access/actor";
import { idInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import type { Call } from "@/lib/service/calls/call";
import { countCalls } from "@/lib/service/calls/count-calls";
import { callCondition, callFilterInput } from "@/lib/service/calls/filter";
import { catchUpFor } from "@/lib/service/calls/repeat-marks";
import { selectCalls } from "@/lib/service/calls/select-calls";
import { BATCH_SIZE, type Batch, cutBatches, inPieces, matchingIds } from "./batches";
import { fileNamer } from "./file-names";
import { type SheetRow, sheetRowReader } from "./sheet-rows";

const filtered = z.object({ filter: callFilterInput.default({}) });
const fromZero = wholeNumberInput(0, 999_999_999).default(0);

export type PlannedBatch = Batch & { fileName: string };

/** Fixes the batches of an export before the first is read. Calls added later are in none of them. */
export const planExport = query({
  roles: ["admin", "system"],
  duty: "accounts",
  input: filtered,
  async run({ db, actor, input: { filter } }): Promise<PlannedBatch[]> {
    await catchUpFor(db, filter);
    const batches = await cutBatches(db, callCondition(actor, filter));
    const nameOf = fileNamer(filter, batches.length);
    return batches.map((batch, index) => ({ ...batch, fileName: nameOf(index + 1) }));
  },
});

/** The calls of one planned batch. */
export const exportBatch = query({
  roles: ["admin", "system"],
  duty: "accounts",
  input: filtered.extend({ afterId: fromZero, lastId: idInput }),
  async run({ db, actor, input: { filter, ...stretch } }): Promise<AsyncIterable<SheetRow[]>> {
    const ids = await matchingIds(db, callCondition(actor, filter), stretch);
    return inPieces(ids, sheetRowReader(db, callCondition(actor, { inBin: filter.inBin })));
  },
});

/** The same calls in two forms. Only the one that is iterated is read. */
export type ExportedPage = {
  total: number;
  fileName: string;
  pieces: AsyncIterable<Call[]>;
  sheetRows: AsyncIterable<SheetRow[]>;
};

/** A batch for a client that cuts its own, by counting rows or by naming the last call that it has. */
export const exportPage = query({
  roles: ADMIN,
  duty: "accounts",
  input: filtered.extend({
    afterId: fromZero,
    skip: fromZero,
    limit: wholeNumberInput(1, BATCH_SIZE).default(BATCH_SIZE),
  }),
  async run({ db, actor, input: { filter, afterId, skip, limit } }): Promise<ExportedPage> {
    await catchUpFor(db, filter);
    const condition = callCondition(actor, filter);
    const visible = callCondition(actor, { inBin: filter.inBin });
    const total = await countCalls(db, actor, filter);
    const ids = await matchingIds(db, condition, { afterId, skip, limit });
    return {
      total,
      fileName: fileNamer(filter, Math.ceil(total / limit))(Math.floor(skip / limit) + 1),
      pieces: inPieces(ids, (piece) => selectCalls(db, actor, and(piece, visible), [sql`id`])),
      sheetRows: inPieces(ids, sheetRowReader(db, visible)),
    };
  },
});
