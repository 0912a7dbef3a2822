import { inArray, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { outcomeColumns, type StatusOutcome } from "@/lib/directory/masters/outcome";
import { readStatuses, type Status } from "@/lib/directory/masters/statuses";
import { today } from "@/lib/platform/settings/today";
import { foresee } from "@/lib/service/calls/change/foresee";
import type { WritableField } from "@/lib/service/calls/fields";
import { type Change, LISTED_ROWS } from "../report";

export type OutcomeOf = (newStatus: string) => StatusOutcome;

/** The changes to one call, as text. A status that is yet to be created has no id, only its name. */
type Asked = {
  line: number;
  id: number;
  values: Partial<Record<WritableField, string | null>>;
  status: string;
};

const NEW_STATUS_ID = 0;

/** What the file does not say but brings with it: a GD date emptied, or a status that follows the engineer. */
async function listConsequences(db: Db, lastLine: number, outcomeOf: OutcomeOf): Promise<Change[]> {
  const rows = await queryRows<Asked>(
    db,
    sql`select line, call_id as id, json_object_agg(field, becomes) as values,
        coalesce(max(written) filter (where field = 'jobStatusId'), '') as status
      from changes where held is null and line <= ${lastLine}
      group by line, call_id having bool_or(field in ('jobStatusId', 'engineerId'))`,
  );
  if (rows.length === 0) return [];
  const known = await readStatuses(db);
  const nameOf = (statusId: number): string => known.find(({ id }) => id === statusId)?.name ?? "";
  const stored = await db
    .select()
    .from(calls)
    .where(
      inArray(
        calls.id,
        rows.map(({ id }) => id),
      ),
    );
  const byId = new Map(stored.map((call) => [call.id, call]));

  return rows.flatMap(({ line, id, values, status }) => {
    const was = byId.get(id);
    if (!was) return [];
    const asked = {
      ...was,
      ...(values as object),
      jobStatusId: "jobStatusId" in values ? Number(values.jobStatusId ?? NEW_STATUS_ID) : was.jobStatusId,
      engineerId: values.engineerId ? Number(values.engineerId) : was.engineerId,
    };
    const added: Status = {
      id: NEW_STATUS_ID,
      name: status,
      active: true,
      meaning: null,
      ...outcomeColumns(outcomeOf(status)),
    };
    const { jobStatusId, gdDate } = foresee(was, asked, [...known, added], today());
    const place = { line, callNumber: was.callNumber ?? "", held: null, reason: null, repeated: false };
    const brought: Change[] = [];
    if (asked.gdDate && !gdDate) brought.push({ ...place, field: "gdDate", from: asked.gdDate, to: "" });
    if (jobStatusId !== asked.jobStatusId) {
      brought.push({
        ...place,
        field: "jobStatusId",
        from: nameOf(was.jobStatusId),
        to: nameOf(jobStatusId),
      });
    }
    return brought;
  });
}

/** The first changes that will be made, with what they bring, and the first that are held back. */
export async function listChanges(db: Db, outcomeOf: OutcomeOf): Promise<Change[]> {
  const listed = await queryRows<Change>(
    db,
    sql`select line, field, held, reason, repeated,
        coalesce((select call_number from calls where id = call_id), classified.call_number) as "callNumber",
        coalesce(referenced_name(call_column, was), was) as "from",
        coalesce(referenced_name(call_column, becomes), written) as "to"
      from (
        (select * from changes where reason is null order by line, field limit ${LISTED_ROWS})
        union all (select * from changes where reason is not null order by repeated, line, field limit ${LISTED_ROWS})
      ) listed join classified using (line, call_id) order by line, field`,
  );
  const last = listed.findLast(({ held }) => !held);
  const brought = last ? await listConsequences(db, last.line, outcomeOf) : [];
  return [...listed, ...brought].sort((one, other) => one.line - other.line);
}
