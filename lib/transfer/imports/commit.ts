import { eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { connection } from "@/db/client";
import { type Db, queryRows } from "@/db/connection";
import { violatedConstraint } from "@/db/errors";
import { idArray } from "@/db/ids";
import { callHistory } from "@/db/schema/call-history";
import { importRows, imports } from "@/db/schema/imports";
import { analyzeIfGrown } from "@/db/statistics";
import { lockMasterLists } from "@/lib/directory/masters/records";
import { settleEarlier } from "@/lib/money/settlements/settle-earlier";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { procedure, query } from "@/lib/platform/access/operation";
import { describeFailure } from "@/lib/platform/access/problem";
import { Refusal } from "@/lib/platform/access/refusal";
import { mergeEntries, whileMerging } from "@/lib/platform/database/search-entries";
import type { Author } from "@/lib/service/calls/change/source";
import { addCalls } from "@/lib/service/calls/change/write-calls";
import { kindOfRow } from "./actual-receive";
import { answersInput } from "./answers";
import { describeImport } from "./describe";
import { judge } from "./judge";
import { applyChanges } from "./known/find-changes";
import { recordKnownCalls, recordNewCalls } from "./known/portal-rows";
import { MAX_ROWS } from "./reader/limits";
import { styleOf } from "./reader/plan";
import { type ImportPreview, type ImportReport, shortened } from "./report";
import { sampleCalls } from "./samples";
import { rememberSource } from "./sources/remember";
import { STAGED_FIELDS, storedValue, writtenFields } from "./staged-columns";
import { IMPORTERS, type Import, lockImport, refuseIfCommitted } from "./staging";
import { createMasters } from "./values/create-masters";
import { checkWithinDuties } from "./within-duties";

const ATTEMPTS = 3;
const EMBEDDED_CREATES_A_SECOND = 2000;
const EMBEDDED_UPDATES_A_SECOND = 2000;
const ROWS_WORTH_TIDYING = 1000;

const stagedInput = answersInput.extend({
  id: idInput,
  /** How many pieces were sent. */
  pieces: wholeNumberInput(0, MAX_ROWS),
  /** Asks for every row of each list, and for the new calls' ids. */
  inFull: z.boolean().default(false),
});

type Staged = z.output<typeof stagedInput>;

export type ImportResult = ImportReport & { createdIds: number[] };

function checkPieces(started: Import, { pieces }: Staged): void {
  if (started.pieces.length !== pieces || started.pieces.some((number) => number >= pieces)) {
    throw new Refusal("conflict", "Part of the file did not arrive, so nothing was imported.");
  }
}

async function createCalls(db: Db, author: Author, actualKind: SQL): Promise<number[]> {
  const values = Object.fromEntries(STAGED_FIELDS.map((field) => [field, storedValue(field)]));
  return addCalls(db, author, {
    values: { ...values, actualKind },
    from: sql`classified where outcome = 'new' order by line`,
  });
}

async function settleClosed(db: Db, author: Author, createdIds: number[]): Promise<void> {
  const owing = await queryRows<{ id: number }>(
    db,
    sql`select id from calls where id = any (${idArray(createdIds)}) and closed
      and id in (select call_id from balances where holds > 0)`,
  );
  await settleEarlier(
    db,
    author,
    owing.map(({ id }) => id),
  );
}

async function markCommitted(db: Db, id: number, report: ImportReport, createdIds: number[]): Promise<void> {
  await db.execute(sql`
    update imports set
      committed_at = now(),
      report = ${JSON.stringify(shortened(report))}::text::jsonb,
      created_call_ids = ${idArray(createdIds)},
      updated_call_ids = array(select call_id from classified where outcome = 'updated' order by call_id),
      matched_call_ids = array(
        select call_id from classified where outcome = 'duplicate' and call_id is not null
        except select call_id from classified where outcome = 'updated'
      )
    where id = ${id}`);
}

async function commit(db: Db, actor: Actor, staged: Staged): Promise<ImportResult> {
  const { id } = staged;
  const started = await lockImport(db, actor, id);
  checkWithinDuties(actor, started.plan, staged);
  // A sender whose reply was lost asks again, and gets the same answer.
  if (started.committedAt) return { ...(started.report as ImportReport), createdIds: started.createdCallIds };
  checkPieces(started, staged);

  // Imports take turns, so that each one sees the calls of the one before. Saves from the form do not wait.
  await lockMasterLists(db);
  const author: Author = { actor, source: "import", importId: id };
  const judged = await judge(db, actor, started, staged, true);
  const report = await describeImport(db, judged);
  const createdMasterIds = await createMasters(db, report.createdMasters, staged);
  const sourceId = await rememberSource(db, actor, started, judged.source, staged);
  await db.update(imports).set({ createdMasterIds, sourceId }).where(eq(imports.id, id));
  const actualKind = kindOfRow(judged.actual);
  if (report.counts.updated > 0) await applyChanges(db, author, actualKind);
  const createdIds = await createCalls(db, author, actualKind);
  if (!styleOf(started.plan).isExport) {
    const dump = {
      sourceId,
      importId: id,
      closingNames: judged.closingNames,
      fields: writtenFields(started.plan),
    };
    await recordNewCalls(db, dump, createdIds);
    // A change that was skipped must still be news to a later import that updates.
    if (staged.mode.update) await recordKnownCalls(db, dump);
  }
  if (staged.settled) await settleClosed(db, author, createdIds);
  await markCommitted(db, id, report, createdIds);
  await db.delete(importRows).where(eq(importRows.importId, id));
  return { ...report, createdIds };
}

/** Makes the list quick again at once. The schedule would do the same a little later, so a failure loses nothing. */
async function tidyAfter(db: Db, { created, updated }: ImportReport["counts"]): Promise<void> {
  if (created + updated < ROWS_WORTH_TIDYING) return;
  await mergeEntries(db);
  await analyzeIfGrown(db, "calls", created);
}

/** Says what a commit would do now, and changes nothing. */
export const previewImport = query({
  roles: IMPORTERS,
  duty: "imports",
  input: stagedInput,
  lane: "long",
  run: ({ db, actor, input }): Promise<ImportPreview> =>
    db.transaction(async (tx) => {
      const started = await lockImport(tx, actor, input.id);
      checkWithinDuties(actor, started.plan, input);
      refuseIfCommitted(started);
      checkPieces(started, input);
      const [{ historySeen = 0 } = {}] = await tx
        .select({ historySeen: sql`coalesce(max(id), 0)`.mapWith(Number) })
        .from(callHistory);
      const report = await describeImport(tx, await judge(tx, actor, started, input, false));
      const { created, updated } = report.counts;
      const settled = input.settled ? report.closedCash.calls : 0;
      const seconds = created / EMBEDDED_CREATES_A_SECOND + (updated + settled) / EMBEDDED_UPDATES_A_SECOND;
      return {
        ...(input.inFull ? report : shortened(report)),
        historySeen,
        samples: await sampleCalls(tx),
        waitSeconds: (await connection()).kind === "embedded" ? Math.floor(seconds) : 0,
      };
    }),
});

/** Creates all the new calls and their masters and makes all the updates, or does nothing. */
export const commitImport = procedure({
  roles: IMPORTERS,
  duty: "imports",
  input: stagedInput,
  lane: "long",
  constraints: {
    calls_call_number_unique: () =>
      new Refusal(
        "conflict",
        "Calls with the same numbers were being added at that moment. Nothing was imported.",
      ),
  },
  async run({ db, actor, input }): Promise<ImportResult> {
    for (let attempt = 1; ; attempt++) {
      try {
        const result = await whileMerging(
          db,
          db.transaction((tx) => commit(tx, actor, input)),
        );
        await tidyAfter(db, result.counts).catch(describeFailure);
        return input.inFull ? result : { ...shortened(result), createdIds: [] };
      } catch (error) {
        // Someone saved one of these numbers meanwhile. The next attempt sees it as a duplicate.
        if (attempt === ATTEMPTS || violatedConstraint(error) !== "calls_call_number_unique") throw error;
      }
    }
  },
});
