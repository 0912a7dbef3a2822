import { z } from "zod";
import { STAFF } from "@/lib/platform/access/actor";
import { addNote } from "@/lib/service/notes/add-note";
import { listColleagues, listNotes, listWaitingNotes } from "@/lib/service/notes/list-notes";
import { NOTE_STATES, type Note } from "@/lib/service/notes/note";
import { markNoteDone, withdrawNote } from "@/lib/service/notes/settle-note";
import { endpoint } from "../endpoint";
import { answerRecorded, callersOf, dataReply, recordedReply, scalar } from "./replies";

const role = z.enum(STAFF, "Must be admin or teamLeader");

const noteReply = z
  .object({
    id: z.string(),
    callId: z.string(),
    body: z.string().nullable().describe("Null once the note is withdrawn"),
    by: z.string(),
    to: z.string().nullable(),
    state: z.enum(NOTE_STATES),
    createdAt: z.string(),
    doneAt: z.string().nullable(),
  })
  .meta({ id: "Note" });

function wireNote(note: Note): z.output<typeof noteReply> {
  const { id, callId, body, byName, toName, state, createdAt, doneAt } = note;
  return { id: String(id), callId: String(callId), body, by: byName, to: toName, state, createdAt, doneAt };
}

export const NOTE_ENDPOINTS = [
  endpoint({
    method: "POST",
    path: "v1/calls/{id}/notes",
    summary: "Add a note that only the office sees",
    ...callersOf(addNote),
    body: z.object({
      key: scalar,
      body: scalar,
      to: z.object({ role, id: scalar }).nullish().describe("The colleague for whom it waits"),
    }),
    status: 201,
    keyed: true,
    reply: recordedReply(noteReply),
    handle: async ({ actor, ids, body: { key, ...note } }) =>
      answerRecorded(await addNote.once(actor, { ...note, callId: ids.id }, String(key)), wireNote),
  }),
  endpoint({
    method: "GET",
    path: "v1/calls/{id}/notes",
    summary: "List a call's notes, oldest first",
    ...callersOf(listNotes),
    reply: dataReply(z.array(noteReply)),
    handle: async ({ actor, ids }) => ({ data: (await listNotes(actor, { callId: ids.id })).map(wireNote) }),
  }),
  endpoint({
    method: "GET",
    path: "v1/notes/waiting",
    summary: "List the newest 100 notes that wait for the caller",
    ...callersOf(listWaitingNotes),
    reply: dataReply(z.array(noteReply)),
    handle: async ({ actor }) => ({ data: (await listWaitingNotes(actor, {})).map(wireNote) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/notes/{id}/done",
    summary: "Mark a note that waits for the caller as done",
    ...callersOf(markNoteDone),
    reply: dataReply(noteReply),
    handle: async ({ actor, ids }) => ({ data: wireNote(await markNoteDone(actor, ids)) }),
  }),
  endpoint({
    method: "POST",
    path: "v1/notes/{id}/withdraw",
    summary: "Withdraw a note, as its author or an admin",
    ...callersOf(withdrawNote),
    reply: dataReply(noteReply),
    handle: async ({ actor, ids }) => ({ data: wireNote(await withdrawNote(actor, ids)) }),
  }),
  endpoint({
    method: "GET",
    path: "v1/colleagues",
    summary: "List the staff to whom a note can be addressed",
    ...callersOf(listColleagues),
    reply: dataReply(z.array(z.object({ role, id: z.string(), name: z.string() }))),
    handle: async ({ actor }) => ({
      data: (await listColleagues(actor, {})).map((each) => ({ ...each, id: String(each.id) })),
    }),
  }),
];
