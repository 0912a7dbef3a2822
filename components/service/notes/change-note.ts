import { toast } from "sonner";
import { mutate } from "swr";
import { send } from "@/components/client/send";
import { COUNTS_CHANGED } from "@/components/client/use-waiting-count";
import type { Note } from "@/lib/service/notes/note";
import type { Outcome } from "@/lib/web/action";
import { markNoteDoneAction } from "./actions";

/** The bell and an open call show the same notes, so both read them again. */
export async function rereadNotes(): Promise<void> {
  document.dispatchEvent(new Event(COUNTS_CHANGED));
  await mutate((url) => typeof url === "string" && /^\/screen\/\w+Notes\?/.test(url));
}

/** Says whether the change was made. */
export async function changeNote(action: () => Promise<Outcome<Note>>): Promise<boolean> {
  const outcome = await send(action);
  if (!outcome.ok) toast.error(outcome.problem.message, { id: "note-failed" });
  if (outcome.ok || outcome.problem.kind !== "unavailable") await rereadNotes();
  return outcome.ok;
}

export const markDone = (id: number, done = true): Promise<boolean> =>
  changeNote(() => markNoteDoneAction(id, done));
