import { eq, type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { notes } from "@/db/schema/notes";
import type { SignedIn } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { instantSql } from "@/lib/service/calls/select-calls";
import type { Note } from "./note";

export const addressedTo = ({ role, id }: SignedIn): SQL =>
  eq(role === "admin" ? notes.toAdminId : notes.toTeamLeaderId, id);

const STATE = sql`case
  when withdrawn_at is not null then 'withdrawn'
  when to_name is null then 'plain'
  when done_at is not null then 'done'
  when exists (select from admins where id = to_admin_id and active)
    or exists (select from team_leaders where id = to_team_leader_id and active) then 'waiting'
  else 'unreachable' end`;

/** The columns of a `Note`. */
export function noteColumns(reader: SignedIn): SQL {
  const isHis = reader.role === "admin" ? sql`true` : sql`by_role = ${reader.role} and by_id = ${reader.id}`;
  return sql`notes.id, call_id as "callId", case when withdrawn_at is null then body end as body,
    by_name as "byName", to_name as "toName", ${STATE} as state,
    ${sql.raw(instantSql("notes.created_at"))} as "createdAt", ${sql.raw(instantSql("done_at"))} as "doneAt",
    withdrawn_by_name as "withdrawnByName", (${addressedTo(reader)}) is true as "isForMe",
    (withdrawn_at is null and ${isHis}) as "mayWithdraw"`;
}

/** A call in the bin keeps its notes as they are, so they are not found. */
export async function findNote(db: Db, reader: SignedIn, id: number): Promise<Note> {
  const [note] = await queryRows<Note>(
    db,
    sql`select ${noteColumns(reader)} from notes join calls on calls.id = call_id
      where notes.id = ${id} and deleted_at is null`,
  );
  if (!note) throw new Refusal("notFound", "Note not found. Its call may have been deleted.");
  return note;
}
