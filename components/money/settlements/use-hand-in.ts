import { useRouter } from "next/navigation";
import { useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { useScreenQuery } from "@/components/client/use-screen-query";
import type { DueCall, PaymentMethod } from "@/lib/money/settlements/cash";
import { evaluateMoney, type Money, sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { recordHandInsAction } from "./actions";

type Draft = { typed: string; method: PaymentMethod };

/** `amount` is null while the line hands in nothing. */
export type Line = Draft & { call: DueCall; amount: Money | null; error?: string };

export type HandIn = {
  /** Undefined until loaded. */
  lines: Line[] | undefined;
  unlisted: number;
  total: Money | null;
  failure: string | undefined;
  busy: boolean;
  edit: (calls: DueCall[], change: (call: DueCall) => Partial<Draft>) => void;
  confirm: () => Promise<void>;
  reload: () => void;
};

const BLANK: Draft = { typed: "", method: "cash" };

// With the stamp in the key, a call whose cash has changed loses its draft and the others keep theirs.
const keyOf = (call: DueCall): string => `${call.id}/${call.stamp}`;

function readLine(call: DueCall, draft = BLANK): Line {
  const line = { ...draft, call, amount: null };
  if (draft.typed.trim() === "") return line;
  const read = evaluateMoney(draft.typed);
  if ("error" in read) return { ...line, error: read.error };
  if (Number(read.amount) < 0) return { ...line, error: "Cannot be negative" };
  if (Number(read.amount) > Number(call.outstanding)) {
    return { ...line, error: `Only ${formatRupees(call.outstanding)} is due` };
  }
  return read.amount === "0.00" ? line : { ...line, amount: read.amount };
}

export function useHandIn(engineerId: number | null, onSettled: () => void): HandIn {
  const router = useRouter();
  const { data, error, mutate } = useScreenQuery(
    "listDueCalls",
    { engineerId },
    { revalidateOnFocus: false },
  );
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  const [refusal, setRefusal] = useState<string>();
  const [busy, setBusy] = useState(false);
  const lines = data?.calls.map((call) => readLine(call, drafts[keyOf(call)]));
  const unlisted = data ? data.total - data.calls.length : 0;

  const edit: HandIn["edit"] = (calls, change) => {
    setRefusal(undefined);
    setDrafts((before) => {
      const edited = calls.map((call) => [
        keyOf(call),
        { ...BLANK, ...before[keyOf(call)], ...change(call) },
      ]);
      return { ...before, ...Object.fromEntries(edited) };
    });
  };

  async function confirm(): Promise<void> {
    if (busy || !lines) return;
    const wrong = lines.find((line) => line.error);
    if (wrong) return setRefusal(`${wrong.call.callNumber ?? wrong.call.customerName}: ${wrong.error}`);
    const paid = lines.flatMap(({ call, amount, method }) =>
      amount ? { callId: call.id, stamp: call.stamp, amount, method } : [],
    );
    setBusy(true);
    const outcome = await send(() => recordHandInsAction(paid));
    setBusy(false);
    setRefusal(outcome.ok ? undefined : outcome.problem.message);
    if (!outcome.ok && outcome.problem.kind !== "conflict") return;
    router.refresh();
    if (!outcome.ok) return void mutate();
    toast.success(`Received ${formatRupees(outcome.data.amount)} on ${countOf(outcome.data.calls, "call")}`, {
      position: "top-center",
    });
    void mutate(undefined);
    if (unlisted === 0) onSettled();
  }

  return {
    lines,
    unlisted,
    total: sumMoney(lines?.map((line) => line.amount) ?? []),
    failure: refusal ?? error?.message,
    busy,
    edit,
    confirm,
    reload: () => void mutate(),
  };
}
