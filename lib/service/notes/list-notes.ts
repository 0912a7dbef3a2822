import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { type SignedIn, STAFF } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { callNotFound } from "@/lib/service/calls/select-calls";
import { type Colleague, MOST_LISTED, type Note, type WaitingNote } from "./note";
import { addressedTo, noteColumns } from "./select-notes";

/** Oldest first. An admin can also read those of a call in the bin. */
export const listNotes = query({
  roles: STAFF,
  input: z.object({ callId: idInput }),
  async run({ db, actor, input: { callId } }): Promise<Note[]> {
    const outsideBin = actor.role === "admin" ? undefined : isNull(calls.deletedAt);
    if ((await db.$count(calls, and(eq(calls.id, callId), outsideBin))) === 0) throw callNotFound();
    return queryRows(db, sql`select ${noteColumns(actor)} from notes where call_id = ${callId} order by id`);
  },
});

const waitingFor = (actor: SignedIn): SQL => sql`notes join calls on calls.id = call_id
  where ${addressedTo(actor)} and to_name is not null and done_at is null and withdrawn_at is null
    and deleted_at is null`;

export const countWaitingNotes = query({
  roles: STAFF,
  input: z.object({}),
  async run({ db, actor }): Promise<number> {
    const [found] = await queryRows<{ count: number }>(
      db,
      sql`select count(*)::integer from ${waitingFor(actor)}`,
    );
    return found?.count ?? 0;
  },
});

/** The newest that wait for whoever asks. */
export const listWaitingNotes = query({
  roles: STAFF,
  input: z.object({}),
  run: ({ db, actor }): Promise<WaitingNote[]> =>
    queryRows(
      db,
      sql`select ${noteColumns(actor)}, call_number as "callNumber", customer_name as "customerName"
        from ${waitingFor(actor)} order by notes.id desc limit ${MOST_LISTED}`,
    ),
});

/** Everyone to whom a note can be addressed. That includes oneself, for a reminder. */
export const listColleagues = query({
  roles: STAFF,
  input: z.object({}),
  run: ({ db }): Promise<Colleague[]> =>
    queryRows(
      db,
      sql`select 'admin' as role, id, name from admins where active
        union all select 'teamLeader', id, name from team_leaders where active
        order by name, role, id`,
    ),
});
