import { useRouter } from "next/navigation";
import { useWatch } from "react-hook-form";
import { toast } from "sonner";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { savedBefore } from "@/components/form/save-key";
import { type FormKit, useForm } from "@/components/form/use-form";
import type { DueCall, HandedIn, HandInMethod } from "@/lib/money/settlements/cash";
import { amountDoubt } from "@/lib/values/amount-doubt";
import { evaluateMoney, type Money, sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import type { Outcome } from "@/lib/web/action";
import { recordHandInsAction } from "./actions";
import { describeCash } from "./figures";

type Draft = { typed: string; method: HandInMethod };

/** `amount` is null while the line hands in nothing. */
export type Line = Draft & { call: DueCall; amount: Money | null; error?: string };

type Values = { drafts: Record<string, Draft> };

export type HandIn = {
  form: FormKit<Values>;
  /** Undefined until loaded. */
  lines: Line[] | undefined;
  unlisted: number;
  total: Money | null;
  failure: string | undefined;
  edit: (calls: DueCall[], change: (call: DueCall) => Partial<Draft>) => void;
  reload: () => void;
};

const BLANK: Draft = { typed: "", method: "cash" };

// With the stamp in the key, a call whose cash has changed loses its draft and the others keep theirs.
const keyOf = (call: DueCall): string => `${call.id}/${call.stamp}`;

const idOf = ({ id, contractId }: DueCall): { callId: number } | { contractId: number } =>
  contractId ? { contractId } : { callId: id };

const nameOf = (call: DueCall): string => call.callNumber ?? call.customerName;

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
  const unlisted = data ? data.total - data.calls.length : 0;
  const linesOf = ({ drafts }: Values): Line[] =>
    data?.calls.map((call) => readLine(call, drafts[keyOf(call)])) ?? [];

  async function save(values: Values, key: string): Promise<Outcome<HandedIn>> {
    const lines = linesOf(values);
    const wrong = lines.find((line) => line.error);
    if (wrong)
      return { ok: false, problem: { kind: "invalid", message: `${nameOf(wrong.call)}: ${wrong.error}` } };
    const paid = lines.flatMap(({ call, amount, method }) =>
      amount ? { ...idOf(call), stamp: call.stamp, amount, method } : [],
    );
    return recordHandInsAction({ engineerId, lines: paid }, key);
  }

  const form = useForm<Values, HandedIn>({
    defaultValues: { drafts: {} },
    doubts: (values) =>
      Object.fromEntries(
        linesOf(values).map(({ call, amount }) => [
          call.id,
          amountDoubt(`The amount for ${nameOf(call)}`, amount ?? "0"),
        ]),
      ),
    save,
    onSaved(received): void {
      toast.success(`Received ${describeCash(received)}`, { position: "top-center" });
      form.reset();
      router.refresh();
      void mutate(undefined);
      if (unlisted === 0) onSettled();
    },
    onRefused({ kind }): void {
      if (kind !== "conflict") return;
      router.refresh();
      void mutate();
    },
  });
  const lines = linesOf({ drafts: useWatch({ control: form.control, name: "drafts" }) });
  const earlier = savedBefore<HandedIn>(form.problem)?.first;

  return {
    form,
    lines: data && lines,
    unlisted,
    total: sumMoney(lines.map((line) => line.amount)),
    failure: earlier
      ? `Your earlier try was already recorded: ${describeCash(earlier)}. Nothing more was: check the amounts.`
      : (form.problem?.message ?? error?.message),
    edit(calls, change): void {
      const before = form.getValues("drafts");
      const edited = calls.map((call) => [
        keyOf(call),
        { ...BLANK, ...before[keyOf(call)], ...change(call) },
      ]);
      form.change("drafts", { ...before, ...Object.fromEntries(edited) });
      form.dismiss();
    },
    reload: () => void mutate(),
  };
}
