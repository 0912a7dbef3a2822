import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { admins, teamLeaders } from "@/db/schema/accounts";
import { notes } from "@/db/schema/notes";
import { STAFF } from "@/lib/platform/access/actor";
import { idInput, textInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { lockCall } from "@/lib/service/calls/select-calls";
import { type Colleague, LONGEST_NOTE, type Note } from "./note";
import { findNote } from "./select-notes";

type Address = Pick<typeof notes.$inferInsert, "toAdminId" | "toTeamLeaderId" | "toName">;

async function addressOf(db: Db, { role, id }: Omit<Colleague, "name">): Promise<Address> {
  const table = role === "admin" ? admins : teamLeaders;
  // The share lock holds off a delete until this save has committed.
  const [found] = await db
    .select({ name: table.name })
    .from(table)
    .where(and(eq(table.id, id), eq(table.active, true)))
    .for("key share");
  if (!found) throw Refusal.onField("invalid", "to", "This colleague has no active account. Choose another.");
  return { toName: found.name, ...(role === "admin" ? { toAdminId: id } : { toTeamLeaderId: id }) };
}

/** A note is no edit of the call: its version and its history stay as they are. */
export const addNote = command({
  roles: STAFF,
  keyedAs: "addNote",
  input: z.object({
    callId: idInput,
    body: textInput(LONGEST_NOTE),
    to: z.object({ role: z.enum(STAFF, "Must be admin or teamLeader"), id: idInput }).nullish(),
  }),
  async run({ db, actor, input: { callId, body, to } }): Promise<Note> {
    await lockCall(db, actor, callId);
    const address = to && (await addressOf(db, to));
    const [added] = await db
      .insert(notes)
      .values({ callId, body, byRole: actor.role, byId: actor.id, byName: actor.name, ...address })
      .returning({ id: notes.id });
    return findNote(db, actor, added?.id ?? 0);
  },
});
