import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { analyzeIfGrown } from "@/db/statistics";
import { type CallListener, type ChangedCall, touching } from "@/lib/service/calls/change/announce";
import { type Author, isBookkeeping } from "@/lib/service/calls/change/source";
import { among } from "./account";
import { refreshCopies } from "./copies";
import { addDated, creditFirstEngineer, emptyDates, fillDated, setDates, withoutStaleDates } from "./dated";

const UNSETTLING = ["engineerId", "commissionOw", "commissionIw", "advance", "deletedAt"] as const;

/** Of these calls, the ones that have a line. */
async function withLines(db: Db, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const rows = await queryRows<{ id: number }>(
    db,
    sql`select distinct call_id as id from commission_lines where call_id = any (${idArray(ids)})`,
  );
  return rows.map(({ id }) => id);
}

async function followEdits(db: Db, author: Author, edited: ChangedCall[]): Promise<void> {
  const redated = new Set(touching(edited, ["commissionDate"]));
  const ids = [...new Set([...redated, ...(await withLines(db, touching(edited, UNSETTLING)))])];
  if (ids.length === 0) return;
  if (author.source === "undo") {
    await db.execute(sql`
      delete from commission_lines l where call_id = any (${idArray(ids)}) and import_id = ${author.importId}
        and not exists (select from commission_lines later
          where later.call_id = l.call_id and later.id > l.id and later.import_id is distinct from l.import_id)`);
  }
  const dates = edited.flatMap(({ id, before }) =>
    redated.has(id) ? { id, engineerId: before?.engineerId ?? null } : [],
  );
  if (dates.length > 0) await emptyDates(db, author, dates);
  const reassigned = touching(edited, ["engineerId"]);
  if (reassigned.length > 0) await creditFirstEngineer(db, author, reassigned);
  if (redated.size > 0) await setDates(db, author, await withoutStaleDates(db, author, [...redated]));
  if (author.source === "rates") await fillDated(db, author, ids);
  // Bookkeeping keeps its own name, or an import could not be undone for the edit that it had caused.
  await refreshCopies(
    db,
    isBookkeeping(author) ? author : { actor: author.actor, source: "commission" },
    ids,
  );
}

/**
 * Turns a written Commission Date into lines, and keeps that date true of the call's own engineer. It must hear of a
 * change before any listener that writes a commission, or it would take a new date for a stale copy.
 */
export const followCommissions: CallListener = async (db, author, changed) => {
  // The first is its own doing. A merge moves the lines after the calls, and then says so.
  if (author.source === "commission" || author.source === "merge") return;
  const added = changed.filter(({ before }) => !before);
  const dated = touching(added, ["commissionDate"]);
  if (dated.length > 0) await addDated(db, author, among(dated));
  await analyzeIfGrown(db, "commission_lines", dated.length);
  const edited = changed.filter(({ before }) => before);
  await followEdits(db, author, edited);
};
