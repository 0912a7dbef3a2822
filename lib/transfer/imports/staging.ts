import { and, eq, inArray, isNull, lt, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { connection } from "@/db/client";
import type { Db } from "@/db/connection";
import { type CopyValue, copyRows } from "@/db/copy";
import { importRows, imports } from "@/db/schema/imports";
import type { Actor } from "@/lib/platform/access/actor";
import { byId, idInput, textInput, wholeNumberInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { seesPartTwo } from "@/lib/service/calls/select-calls";
import { pieceInput, planInput } from "./inputs";
import { withoutPartTwo } from "./part-two";
import { fieldTexts } from "./reader/field-texts";
import { isCallRow } from "./reader/footers";
import { MAX_EMBEDDED_ROWS, MAX_ROWS, tooManyRows } from "./reader/limits";
import { type CallRow, rowsOfCall } from "./reader/part-rows";
import { checkPlan, type Plan } from "./reader/plan";
import { type ReadRow, rowReader } from "./reader/read-row";
import { STAGED_FIELDS, stagedColumn } from "./staged-columns";

export const IMPORTERS = ["admin", "system"] as const;

export type Import = Omit<typeof imports.$inferSelect, "plan"> & { plan: Plan };

const COPIED_COLUMNS = [
  "import_id",
  "line",
  "rejection",
  "warnings",
  "implied",
  "engineer_mobile",
  "actual_kind",
  ...STAGED_FIELDS.map(stagedColumn),
];

/** The actor's own import, locked so that its pieces, its commit and its cancellation take turns. */
export async function lockImport(db: Db, actor: Actor, id: number): Promise<Import> {
  const [found] = await db.select().from(imports).where(eq(imports.id, id)).for("update");
  if (!found || found.actorRole !== actor.role || found.actorId !== actor.id) {
    throw new Refusal("notFound", "This import was cancelled or has expired. Choose the file again.");
  }
  return { ...found, plan: found.plan as Plan };
}

export function refuseIfCommitted({ committedAt }: Import): void {
  if (committedAt) throw new Refusal("conflict", "This import has already finished.");
}

async function checkRowCount(count: number): Promise<void> {
  const limit = (await connection()).kind === "embedded" ? MAX_EMBEDDED_ROWS : MAX_ROWS;
  if (count > limit) throw tooManyRows(limit);
}

async function dropUnfinished(db: Db, which: SQL): Promise<void> {
  const dropped = await db
    .delete(imports)
    .where(and(which, isNull(imports.committedAt)))
    .returning({ id: imports.id });
  const ids = dropped.map(({ id }) => id);
  if (ids.length > 0) await db.delete(importRows).where(inArray(importRows.importId, ids));
}

/** Makes the function that names a row's values that were filled in, counted or moved from another cell. */
function impliedFinder(plan: Plan): (row: CallRow, read: ReadRow) => string[] {
  // An engineer is always the file's own, though it may name him only by mobile.
  const fields = STAGED_FIELDS.filter((field) => field !== "engineerId");
  const writtenIn = fieldTexts(plan);
  return (call, read) => {
    if ("rejection" in read) return [];
    const rows = rowsOfCall(call);
    return fields.filter((field) => {
      if (read.values[field] === null) return false;
      if (field === "contactNumber") return read.hasStandIn;
      return rows.every((row) => {
        const text = writtenIn(row, field);
        return field === "tat"
          ? Math.max(1, Math.ceil(Number.parseFloat(text))) !== Number(read.values.tat)
          : text === "";
      });
    });
  };
}

function copyValues(importId: number, row: ReadRow, implied: string[]): CopyValue[] {
  if ("rejection" in row) {
    return [
      importId,
      row.line,
      JSON.stringify(row.rejection),
      null,
      null,
      null,
      null,
      ...STAGED_FIELDS.map(() => null),
    ];
  }
  const warnings = row.warnings.length > 0 ? JSON.stringify(row.warnings) : null;
  return [
    importId,
    row.line,
    null,
    warnings,
    JSON.stringify(implied),
    row.values.engineerMobile,
    row.values.actualKind,
    ...STAGED_FIELDS.map((field) => row.values[field]),
  ];
}

export const startImport = command({
  roles: IMPORTERS,
  duty: "imports",
  input: z.object({ fileName: textInput(500), plan: planInput, rowCount: wholeNumberInput(0, 1e9) }),
  async run({ db, actor, input: { fileName, plan, rowCount } }): Promise<{ id: number }> {
    checkPlan(plan);
    await checkRowCount(rowCount);
    await dropUnfinished(db, lt(imports.createdAt, sql`now() - interval '1 day'`));
    const [started] = await db
      .insert(imports)
      .values({
        fileName,
        plan: seesPartTwo(actor) ? plan : withoutPartTwo(plan),
        actorRole: actor.role,
        actorId: actor.id,
        actorName: actor.name,
      })
      .returning({ id: imports.id });
    if (!started) throw new Error("The import was not stored");
    return started;
  },
});

/** Takes cells as the file wrote them and reads them here, so nothing depends on the sender's checks. */
export const stagePiece = command({
  roles: IMPORTERS,
  duty: "imports",
  input: z.object({ id: idInput, number: wholeNumberInput(0, MAX_ROWS), rows: pieceInput }),
  async run({ db, actor, input: { id, number, rows } }): Promise<void> {
    const started = await lockImport(db, actor, id);
    if (started.pieces.includes(number)) return;
    refuseIfCommitted(started);

    const read = rowReader(started.plan, { today: today(), timeZone: settings().TIME_ZONE });
    const impliedIn = impliedFinder(started.plan);
    const staged = rows
      .filter((row) => isCallRow(row, started.plan))
      .map((row) => {
        const reading = read(row);
        return copyValues(id, reading, impliedIn(row, reading));
      });
    const stagedRows = started.stagedRows + staged.length;
    await checkRowCount(stagedRows);
    await copyRows(db, "import_rows", COPIED_COLUMNS, staged);
    await db
      .update(imports)
      .set({ pieces: [...started.pieces, number], stagedRows })
      .where(eq(imports.id, id));
  },
});

export const cancelImport = command({
  roles: IMPORTERS,
  duty: "imports",
  input: byId,
  async run({ db, actor, input: { id } }): Promise<void> {
    refuseIfCommitted(await lockImport(db, actor, id));
    await dropUnfinished(db, eq(imports.id, id));
  },
});
