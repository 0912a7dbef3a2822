import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import type { Choices, Remembered } from "@/lib/transfer/imports/choices";
import type { DateOrder } from "@/lib/transfer/imports/reader/dates";
import type { ImportReport } from "@/lib/transfer/imports/report";
import { saveFile } from "./downloads";
import { type Reader, startReader } from "./reader";
import type { Draft } from "./reader.worker";

export type Drafting = {
  draft: Draft;
  memory?: Remembered;
  /** True while a change is being worked into the draft. */
  revising: boolean;
  revise: (change: (choices: Choices) => Choices) => void;
  pickDateOrder: (order: DateOrder) => void;
  pickSheet: (sheet: string) => void;
  saveRejected: (report: ImportReport) => Promise<void>;
};

type Session = { reader: Reader; memories: Remembered[]; choices: Choices; dateOrder?: DateOrder };

/** Reads the file, and keeps the way of reading it that the user is shaping. Null until it has been read. */
export function useDraft(file: File, onUnreadable: (cause: string) => void): Drafting | null {
  const [current, setCurrent] = useState<{ draft: Draft; memory?: Remembered } | null>(null);
  const [pending, setPending] = useState(0);
  const session = useRef<Session>(null);

  useEffect(() => {
    const reader = startReader();
    let open = true;
    async function read(): Promise<void> {
      const memories = await readScreenQuery("recallChoices", { layouts: await reader.ask("open", file) });
      const proposal = await reader.ask("propose", { memories });
      session.current = { reader, memories, choices: proposal.draft.plan.choices ?? {} };
      setCurrent(proposal);
    }
    read().catch((error: Error) => open && onUnreadable(error.message));
    return () => {
      open = false;
      reader.close();
    };
  }, [file, onUnreadable]);

  async function inSession(work: (own: Session) => Promise<void>): Promise<void> {
    try {
      if (session.current) await work(session.current);
    } catch (error) {
      toast.error((error as Error).message);
    }
  }

  async function redraft(work: (own: Session) => Promise<void>): Promise<void> {
    setPending((count) => count + 1);
    await inSession(work);
    setPending((count) => count - 1);
  }

  function revise(change: (choices: Choices) => Choices, dateOrder?: DateOrder): void {
    void redraft(async (own) => {
      own.choices = change(own.choices);
      own.dateOrder = dateOrder ?? own.dateOrder;
      const draft = await own.reader.ask("revise", { choices: own.choices, dateOrder: own.dateOrder });
      setCurrent((before) => ({ ...before, draft }));
    });
  }

  if (!current) return null;
  return {
    ...current,
    revising: pending > 0,
    revise,
    pickDateOrder: (dateOrder) => revise((choices) => ({ ...choices, dateOrder }), dateOrder),
    pickSheet: (sheet) =>
      redraft(async (own) => {
        const proposal = await own.reader.ask("propose", { memories: own.memories, sheet });
        own.choices = proposal.draft.plan.choices ?? {};
        own.dateOrder = undefined;
        setCurrent(proposal);
      }),
    saveRejected: ({ rejectedLines }) =>
      inSession(async ({ reader }) => {
        const bytes = await reader.ask("rejected", { plan: current.draft.plan, lines: rejectedLines });
        saveFile(bytes, `${file.name.replace(/(-rejected)?\.\w+$/, "")}-rejected.xlsx`);
      }),
  };
}
