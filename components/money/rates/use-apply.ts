import { useRouter } from "next/navigation";
import { useRef, useState, useTransition } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import type { PricingReport } from "@/lib/money/rates/pricing";
import { newSaveKey } from "@/lib/values/save-key";
import { countOf } from "@/lib/values/text";
import { applyRatesAction } from "./actions";

type Applying = { apply: () => void; busy: boolean; failure: string | null };

/** Applies what the preview shows. Unless the reply was lost, a new preview follows. */
export function useApply({ from, to, stamp }: PricingReport): Applying {
  const router = useRouter();
  const [busy, startTransition] = useTransition();
  const [failed, setFailed] = useState<{ period: string; message: string }>();
  const attempt = useRef<string>(null);
  const period = `${from} ${to}`;

  async function run(): Promise<void> {
    attempt.current ??= newSaveKey();
    const key = `${attempt.current} ${period} ${stamp}`;
    const outcome = await send(() => applyRatesAction({ from, to, stamp }, key));
    setFailed(outcome.ok ? undefined : { period, message: outcome.problem.message });
    if (!outcome.ok && outcome.problem.kind === "unavailable") return;
    attempt.current = null;
    if (outcome.ok) {
      const done = `${countOf(outcome.data.counts.changed, "call")} changed`;
      toast.success(outcome.repeated ? `Already recorded: ${done}` : `Rates applied: ${done}`);
    }
    startTransition(router.refresh);
  }

  return {
    apply: () => startTransition(run),
    busy,
    failure: failed?.period === period ? failed.message : null,
  };
}
