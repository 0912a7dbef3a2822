import { useRouter } from "next/navigation";
import { createContext, type ReactElement, type ReactNode, use, useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { LeaveGuard } from "@/components/form/leave-guard";
import { updateCallAction } from "@/components/service/calls/form/actions";
import type { SaveRefusalDetail } from "@/lib/service/calls/call";
import { evaluateMoney, type Money } from "@/lib/values/money";
import type { GridField } from "./fields";

/** A figure that was typed in a cell. */
export type Typed = {
  callId: number;
  field: GridField;
  label: string;
  text: string;
  /** What the cell showed when the typing began. The save is refused if the call no longer says so. */
  loaded: Money | null;
  /** What an earlier save sent, if it is not known to have failed. */
  tried?: Money | null;
};

export type Edit = Typed &
  (
    | { state: "saving" }
    | { state: "saved"; amount: Money | null; version: number }
    | { state: "failed"; message: string; conflict?: { editor: string; theirs: Money | null } }
  );

type Edits = {
  all: ReadonlyMap<string, Edit>;
  save: (typed: Typed) => void;
  discard: (cell: Pick<Typed, "callId" | "field">) => void;
};

/** A run of quick saves reloads the totals once. */
const RELOAD_AFTER_MS = 250;

const EditsContext = createContext<Edits | null>(null);

export const useEdits = (): Edits => use(EditsContext) as Edits;

export const cellKey = ({ callId, field }: Pick<Typed, "callId" | "field">): string => `${callId} ${field}`;

export function readCell(text: string): { amount: Money | null } | { error: string } {
  return text.trim() === "" ? { amount: null } : evaluateMoney(text);
}

async function attempt(typed: Typed, amount: Money | null): Promise<Edit> {
  const { callId: id, field, loaded, tried } = typed;
  const outcome = await send(() =>
    updateCallAction({
      id,
      changes: { [field]: amount },
      loaded: { [field]: loaded },
      tried: { [field]: tried },
    }),
  );
  if (outcome.ok) return { ...typed, state: "saved", amount, version: outcome.data.version };
  const detail = outcome.problem.detail as SaveRefusalDetail | undefined;
  const conflict =
    detail?.reason === "editedMeanwhile"
      ? { editor: detail.editor, theirs: detail.conflicts[0]?.theirs as Money | null }
      : undefined;
  return { ...typed, tried: amount, state: "failed", message: outcome.problem.message, conflict };
}

/** Holds what was typed above the table, so that a failed save outlives paging and a change of period. */
export function GridEdits({ children }: { children: ReactNode }): ReactElement {
  const router = useRouter();
  const [all, setAll] = useState<Edits["all"]>(new Map());
  const timer = useRef<number>(undefined);
  const hasLeft = useRef(false);
  useEffect(() => {
    hasLeft.current = false;
    return () => {
      hasLeft.current = true;
    };
  }, []);

  function reloadSoon(): void {
    window.clearTimeout(timer.current);
    timer.current = window.setTimeout(router.refresh, RELOAD_AFTER_MS);
  }

  async function save(typed: Typed): Promise<void> {
    const key = cellKey(typed);
    const read = readCell(typed.text);
    const begun: Edit =
      "error" in read
        ? { ...typed, state: "failed", message: read.error, conflict: undefined }
        : { ...typed, state: "saving", tried: read.amount };
    setAll((edits) => new Map(edits).set(key, begun));
    if ("error" in read) return;
    const ended = await attempt(typed, read.amount);
    if (hasLeft.current && ended.state === "failed")
      toast.error(`${typed.label}: ${typed.text} was not saved. ${ended.message}`, { duration: Infinity });
    setAll((edits) => (edits.get(key) === begun ? new Map(edits).set(key, ended) : edits));
    // Without a connection, a reload would swap the page for the browser's error screen.
    if (ended.state === "saved" || (ended.state === "failed" && ended.conflict)) reloadSoon();
  }

  const discard: Edits["discard"] = (cell) =>
    setAll((edits) => new Map([...edits].filter(([key]) => key !== cellKey(cell))));

  return (
    <EditsContext value={{ all, save, discard }}>
      {children}
      <LeaveGuard
        form={{ current: null }}
        hasChanges={() => [...all.values()].some(({ state }) => state === "failed")}
        onDiscard={() => setAll(new Map())}
      />
    </EditsContext>
  );
}
