import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { useDesk } from "@/components/client/desk-context";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { saveFile } from "@/components/client/save-file";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Choices } from "@/lib/transfer/imports/choices";
import type { DateOrder } from "@/lib/transfer/imports/reader/dates";
import type { ImportReport } from "@/lib/transfer/imports/report";
import type { Known, Wanted } from "@/lib/transfer/imports/sources/recognise";
import type { Source } from "@/lib/transfer/imports/sources/source";
import { type Reader, startReader } from "./reader";
import type { Proposal } from "./reader.worker";

export type Drafting = Proposal & {
  sources: Source[];
  /** True while a change is being worked into the draft. */
  revising: boolean;
  revise: (change: (choices: Choices) => Choices) => void;
  pickDateOrder: (order: DateOrder) => void;
  pickSheet: (sheet: string) => void;
  /** None goes on reading the file as it is now, but as a new source. */
  pickSource: (source?: Source) => void;
  saveRejected: (report: ImportReport) => Promise<void>;
};

type Session = { reader: Reader; known: Known; choices: Choices; dateOrder?: DateOrder };

/** Reads the file, and keeps the way of reading it that the user is shaping. Null until it has been read. */
export function useDraft(file: File, onUnreadable: (cause: string) => void): Drafting | null {
  const [current, setCurrent] = useState<Proposal | null>(null);
  const [pending, setPending] = useState(0);
  const withPartTwo = hasDuty(useDesk(), "accounts");
  const session = useRef<Session>(null);

  useEffect(() => {
    const reader = startReader();
    let open = true;
    async function read(): Promise<void> {
      const [sources, ours] = await Promise.all([
        readScreenQuery("listSources", {}),
        readScreenQuery("listOurValues", {}),
        reader.ask("open", file),
      ]);
      const known = { sources, brands: ours.brand.filter(({ active }) => active).map(({ name }) => name) };
      const proposal = await reader.ask("propose", known);
      session.current = { reader, known, choices: proposal.draft.plan.choices ?? {} };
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

  function propose(wanted: Wanted): void {
    void redraft(async (own) => {
      const proposal = await own.reader.ask("propose", { ...own.known, ...wanted });
      own.choices = proposal.draft.plan.choices ?? {};
      own.dateOrder = undefined;
      setCurrent(proposal);
    });
  }

  if (!current) return null;
  return {
    ...current,
    sources: session.current?.known.sources ?? [],
    revising: pending > 0,
    revise,
    pickDateOrder: (dateOrder) => revise((choices) => ({ ...choices, dateOrder }), dateOrder),
    pickSheet: (sheet) => propose({ sheet }),
    pickSource: (picked) => (picked ? propose({ picked }) : setCurrent({ draft: current.draft })),
    saveRejected: ({ rejectedLines }) =>
      inSession(async ({ reader }) => {
        const bytes = await reader.ask("rejected", {
          plan: current.draft.plan,
          lines: rejectedLines,
          withPartTwo,
        });
        saveFile(bytes, `${file.name.replace(/(-rejected)?\.\w+$/, "")}-rejected.xlsx`);
      }),
  };
}
