import { type KeyboardEvent, type ReactElement, useId, useRef } from "react";
import { toast } from "sonner";
import { useDesk } from "@/components/client/desk-context";
import { send } from "@/components/client/send";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { savedBefore } from "@/components/form/save-key";
import { useSubmit } from "@/components/form/use-submit";
import { Button } from "@/components/ui/button";
import { Textarea } from "@/components/ui/textarea";
import type { Colleague, Note } from "@/lib/service/notes/note";
import { newSaveKey } from "@/lib/values/save-key";
import type { Outcome } from "@/lib/web/action";
import { addNoteAction } from "./actions";
import { rereadNotes } from "./change-note";
import { useNoteDraft } from "./use-note-draft";

const keyOf = ({ role, id }: Omit<Colleague, "name">): string => `${role} ${id}`;

export function NoteBox({ callId }: { callId: number }): ReactElement {
  const me = keyOf(useDesk());
  const errorId = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const { draft, change, clear } = useNoteDraft(callId);
  const { data: colleagues = [], mutate: rereadColleagues } = useScreenQuery("listColleagues", {});
  const { formProps, sending, problem, dismiss, submit } = useSubmit(attempt);
  const { body, to, key } = draft;

  async function attempt(lock: () => void): Promise<Outcome<Note> | null> {
    box.current?.focus();
    if (body.trim() === "") return null;
    lock();
    const outcome = await send(() => addNoteAction({ callId, body, to }, key));
    if (outcome.ok) {
      clear();
      if (outcome.repeated) toast.info("This note was already added, so it is there once.");
    } else if (savedBefore(outcome.problem)) change({ key: newSaveKey() });
    else if (outcome.problem.fields?.to) rereadColleagues();
    if (outcome.ok || outcome.problem.kind === "conflict") rereadNotes();
    return outcome;
  }

  function sendOnCtrlEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    submit();
  }

  function labelOf(colleague: Colleague): string {
    if (keyOf(colleague) === me) return `${colleague.name} (me)`;
    return colleague.role === "admin" ? `${colleague.name} (admin)` : colleague.name;
  }

  return (
    <form
      {...formProps}
      aria-label="Add a note"
      className="mb-3 flex flex-col gap-1.5"
      onKeyDown={sendOnCtrlEnter}
    >
      <Textarea
        ref={box}
        aria-label="Note"
        aria-invalid={problem?.fields?.body ? true : undefined}
        aria-describedby={problem ? errorId : undefined}
        placeholder="Write a note. Only the office sees it."
        value={body}
        onChange={({ target }) => {
          change({ body: target.value });
          dismiss();
        }}
      />
      {problem && (
        <p id={errorId} role="alert" className="text-danger">
          {savedBefore(problem)
            ? "Your earlier try was added, without the changes made since. Add this one as well, or clear it."
            : problem.message}
        </p>
      )}
      <div className="flex items-center gap-2">
        <Combobox
          variant="filter"
          placeholder="For a colleague"
          className="min-w-0 shrink"
          clearable
          options={colleagues.map((colleague) => ({ value: keyOf(colleague), label: labelOf(colleague) }))}
          value={to && keyOf(to)}
          onChange={(chosen) => change({ to: colleagues.find((each) => keyOf(each) === chosen) ?? null })}
        >
          {to ? `For ${to.name}` : undefined}
        </Combobox>
        <span className="ml-auto text-muted-foreground text-xs max-md:hidden">Ctrl+Enter</span>
        <Button type="submit" variant="outline" size="sm" className="max-md:ml-auto" aria-disabled={sending}>
          Add note
        </Button>
      </div>
    </form>
  );
}
