import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { connection } from "@/db/client";
import { type Db, queryRows } from "@/db/connection";
import { violatedConstraint } from "@/db/errors";
import { idArray } from "@/db/ids";
import { importRows, imports } from "@/db/schema/imports";
import { placePartPending } from "@/lib/directory/masters/part-pending";
import { lockMasterLists } from "@/lib/directory/masters/records";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { brandPaysByDefault } from "@/lib/directory/masters/warranty-names";
import type { Actor } from "@/lib/platform/access/actor";
import { idInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { procedure, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Author } from "@/lib/service/calls/change/source";
import { addCalls } from "@/lib/service/calls/change/write-calls";
import { ADD_ONLY } from "./choices";
import { classify } from "./classify";
import { describeImport } from "./describe";
import { closesInput, modeInput } from "./inputs";
import { MAX_ROWS } from "./reader/limits";
import {
  type CreatableMaster,
  type ImportPreview,
  type ImportReport,
  type StatusAnswer,
  shortened,
} from "./report";
import { sampleCalls } from "./samples";
import { STAGED_FIELDS, storedValue } from "./staged-columns";
import { IMPORTERS, type Import, lockImport, refuseIfCommitted } from "./staging";
import { outcomesFrom } from "./status-answers";
import { applyChanges, findChanges } from "./update";

const ATTEMPTS = 3;
const EMBEDDED_CREATES_A_SECOND = 5000;
const EMBEDDED_UPDATES_A_SECOND = 2000;
const ROWS_WORTH_NEW_STATISTICS = 1000;

const stagedInput = z.object({
  id: idInput,
  /** How many pieces were sent. */
  pieces: wholeNumberInput(0, MAX_ROWS),
  /** Asks for every row of each list, and for the new calls' ids. */
  inFull: z.boolean().default(false),
  mode: modeInput.default(ADD_ONLY),
  closes: closesInput.default([]),
});

type Staged = z.output<typeof stagedInput>;

export type ImportResult = ImportReport & { createdIds: number[] };

async function judge(
  db: Db,
  started: Import,
  { pieces, mode, closes }: Staged,
  toWrite: boolean,
): Promise<ImportReport> {
  if (started.pieces.length !== pieces || started.pieces.some((number) => number >= pieces)) {
    throw new Refusal("conflict", "Part of the file did not arrive, so nothing was imported.");
  }
  await classify(db, started.id);
  const statuses = await queryRows<{ name: string }>(
    db,
    sql`select distinct job_status as name from classified where job_status is not null`,
  );
  const outcomeOf = outcomesFrom(closes);
  const closingNames = statuses.map(({ name }) => name).filter((name) => outcomeOf(name) !== "open");
  await findChanges(db, { mode, closingNames, toWrite });
  return describeImport(db, started, mode, outcomeOf);
}

const MASTER_COLUMNS: Partial<Record<CreatableMaster, string>> = {
  jobStatus: "name, closes_call, outcome",
  warranty: "name, brand_pays",
};

async function createMasters(
  db: Db,
  missing: ImportReport["createdMasters"],
  answers: StatusAnswer[],
): Promise<Record<string, number[]>> {
  const ids: Record<string, number[]> = {};
  const outcomeOf = outcomesFrom(answers);
  for (const [kind, names] of Object.entries(missing) as [CreatableMaster, string[]][]) {
    if (names.length === 0) continue;
    const masters = JSON.stringify(
      names.map((name) => ({
        name,
        closes_call: outcomeOf(name) !== "open",
        outcome: outcomeOf(name),
        brand_pays: brandPaysByDefault(name),
      })),
    );
    const columns = sql.raw(MASTER_COLUMNS[kind] ?? "name");
    const created = await queryRows<{ id: number }>(
      db,
      sql`
      insert into ${MASTER_TABLES[kind].table} (${columns})
      select ${columns} from json_to_recordset(${masters}::text::json) as master (name text, closes_call boolean, outcome text, brand_pays boolean)
      on conflict do nothing returning id`,
    );
    ids[kind] = created.map(({ id }) => id);
  }
  if (ids.jobStatus) await placePartPending(db);
  return ids;
}

async function createCalls(db: Db, author: Author): Promise<number[]> {
  const values = Object.fromEntries(STAGED_FIELDS.map((field) => [field, storedValue(field)]));
  return addCalls(db, author, { values, from: sql`classified where outcome = 'new' order by line` });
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
  // A sender whose reply was lost asks again, and gets the same answer.
  if (started.committedAt) return { ...(started.report as ImportReport), createdIds: started.createdCallIds };

  // Imports take turns, so that each one sees the calls of the one before. Saves from the form do not wait.
  await lockMasterLists(db);
  const author: Author = { actor, source: "import", importId: id };
  const report = await judge(db, started, staged, true);
  const createdMasterIds = await createMasters(db, report.createdMasters, staged.closes);
  await db.update(imports).set({ createdMasterIds }).where(eq(imports.id, id));
  if (report.counts.updated > 0) await applyChanges(db, author);
  const createdIds = await createCalls(db, author);
  await markCommitted(db, id, report, createdIds);
  await db.delete(importRows).where(eq(importRows.importId, id));
  // The list's query plans depend on these, and the embedded database never gathers them by itself.
  if (createdIds.length >= ROWS_WORTH_NEW_STATISTICS) await db.execute(sql`analyze (skip_locked) calls`);
  return { ...report, createdIds };
}

/** Says what a commit would do now, and changes nothing. */
export const previewImport = query({
  roles: IMPORTERS,
  input: stagedInput,
  lane: "long",
  run: ({ db, actor, input }): Promise<ImportPreview> =>
    db.transaction(async (tx) => {
      const started = await lockImport(tx, actor, input.id);
      refuseIfCommitted(started);
      const report = await judge(tx, started, input, false);
      const { created, updated } = report.counts;
      const seconds = created / EMBEDDED_CREATES_A_SECOND + updated / EMBEDDED_UPDATES_A_SECOND;
      return {
        ...(input.inFull ? report : shortened(report)),
        samples: await sampleCalls(tx),
        waitSeconds: (await connection()).kind === "embedded" ? Math.floor(seconds) : 0,
      };
    }),
});

/** Creates all the new calls and their masters and makes all the updates, or does nothing. */
export const commitImport = procedure({
  roles: IMPORTERS,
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
        const result = await db.transaction((tx) => commit(tx, actor, input));
        return input.inFull ? result : { ...shortened(result), createdIds: [] };
      } catch (error) {
        // Someone saved one of these numbers meanwhile. The next attempt sees it as a duplicate.
        if (attempt === ATTEMPTS || violatedConstraint(error) !== "calls_call_number_unique") throw error;
      }
    }
  },
});
