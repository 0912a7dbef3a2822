import { useRouter } from "next/navigation";
import { type ReactElement, type ReactNode, useTransition } from "react";
import { send } from "@/components/client/send";
import { type Submission, useSubmit } from "@/components/form/use-submit";
import { buttonVariants } from "@/components/ui/button-variants";
import type { Outcome } from "@/lib/web/action";

type Props = {
  label: string;
  quiet?: boolean;
  action: (typed: Record<string, string>) => Promise<Outcome<void>>;
  onSent?: () => void;
  children?: (errors: Record<string, string | undefined>) => ReactNode;
};

/** Without `useForm`, whose libraries would not fit this page's size budget. The server does the checking. */
export function SmallForm({ label, quiet, action, onSent, children }: Props): ReactElement {
  const router = useRouter();
  const [refreshing, startTransition] = useTransition();
  const { busy, sending, problem, formProps }: Submission = useSubmit(async (lock) => {
    lock();
    const typed = Object.fromEntries(new FormData(formProps.ref.current ?? undefined));
    const outcome = await send(() => action(typed as Record<string, string>));
    // After a conflict too, the page as it now stands is the answer.
    if (outcome.ok || outcome.problem.kind === "conflict") {
      startTransition(() => {
        router.refresh();
        if (outcome.ok) onSent?.();
      });
    }
    return outcome;
  });
  return (
    <form {...formProps} className="flex flex-col gap-3">
      {children?.(problem?.fields ?? {})}
      {problem && !problem.fields && (
        <p role="alert" className="rounded-md bg-danger-tint p-3 text-danger">
          {problem.message}
        </p>
      )}
      <button
        type="submit"
        disabled={busy || refreshing}
        className={buttonVariants({ variant: quiet ? "outline" : "primary" })}
      >
        {sending || refreshing ? "Sending..." : label}
      </button>
    </form>
  );
}
