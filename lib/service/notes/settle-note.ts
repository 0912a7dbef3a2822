import { and, eq, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import { notes } from "@/db/schema/notes";
import { STAFF } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Note } from "./note";
import { findNote } from "./select-notes";

// Neither needs a key: sent again, each finds the note already as it asks.

/** Hides the text from everyone. That there was a note, and who withdrew it, stays. */
export const withdrawNote = command({
  roles: STAFF,
  input: byId,
  async run({ db, actor, input: { id } }): Promise<Note> {
    const note = await findNote(db, actor, id);
    if (note.state === "withdrawn") return note;
    if (!note.mayWithdraw)
      throw new Refusal("forbidden", `Only ${note.byName} or an admin can withdraw this note`);
    await db
      .update(notes)
      .set({ withdrawnAt: sql`now()`, withdrawnByName: actor.name })
      .where(and(eq(notes.id, id), isNull(notes.withdrawnAt)));
    return findNote(db, actor, id);
  },
});

/** With `done` false, the note waits again. */
export const markNoteDone = command({
  roles: STAFF,
  input: byId.extend({ done: z.boolean("Must be true or false").default(true) }),
  async run({ db, actor, input: { id, done } }): Promise<Note> {
    const { isForMe } = await findNote(db, actor, id);
    if (!isForMe) throw new Refusal("forbidden", "Only the colleague whom a note is for can mark it done");
    await db
      .update(notes)
      .set({ doneAt: done ? sql`coalesce(done_at, now())` : null })
      .where(eq(notes.id, id));
    return findNote(db, actor, id);
  },
});
