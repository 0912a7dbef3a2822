"use server";

import { addNote } from "@/lib/service/notes/add-note";
import type { Note } from "@/lib/service/notes/note";
import { markNoteDone, withdrawNote } from "@/lib/service/notes/settle-note";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function addNoteAction(
  input: Parameters<typeof addNote>[1],
  key: string,
): Promise<Outcome<Note>> {
  return performOnce(addNote, input, key);
}

export async function withdrawNoteAction(id: number): Promise<Outcome<Note>> {
  return perform(withdrawNote, { id });
}

export async function markNoteDoneAction(id: number, done: boolean): Promise<Outcome<Note>> {
  return perform(markNoteDone, { id, done });
}
