import { useRef } from "react";
import type { FieldValues } from "react-hook-form";
import { toast } from "sonner";
import { savedBefore } from "@/components/form/save-key";
import { type FormKit, type Rules, useForm } from "@/components/form/use-form";
import type { Outcome } from "@/lib/web/action";

/** `onChanged` also follows a conflict, and a try that went unanswered, since that may have been saved. */
export type DialogHost = { onChanged: () => unknown; onClose: () => void };

type Options<Values, Data, Seen> = DialogHost & {
  defaultValues: Values;
  rules?: () => Rules<Values>;
  /** What the server checks the screen against, as it is now. */
  standing?: Seen;
  /** `seen` is `standing` as the form opened or after a conflict, so a colleague's work cannot slip in unnoticed. */
  save: (values: Values, key: string, seen: Seen | undefined) => Promise<Outcome<Data>>;
  done: (data: Data) => string;
  /** Offered with the news of the save. */
  next?: (data: Data) => { label: string; onClick: () => void };
};

const TIME_TO_ACT_MS = 12_000;

/** The form of a dialog that makes or corrects a document. */
export function useBillForm<Values extends FieldValues, Data, Seen>(
  options: Options<Values, Data, Seen>,
): { form: FormKit<Values>; close: () => void } {
  const { defaultValues, rules, standing, save, done, next, onChanged, onClose } = options;
  const seen = useRef(standing);
  const maybeSaved = useRef(false);

  function close(): void {
    if (maybeSaved.current) onChanged();
    onClose();
  }

  const form = useForm<Values, Data>({
    defaultValues,
    rules,
    save(values, key): Promise<Outcome<Data>> {
      seen.current ??= standing;
      return save(values, key, seen.current);
    },
    leaves: true,
    onSaved(data): void {
      toast.success(done(data), next && { action: next(data), duration: TIME_TO_ACT_MS });
      maybeSaved.current = true;
      close();
    },
    onRefused(problem): void {
      const earlier = savedBefore<Data>(problem);
      if (earlier || problem.kind === "unavailable") maybeSaved.current = true;
      if (earlier) {
        toast.warning(`${done(earlier.first)}, as you first sent it. Your later changes are not in it.`, {
          duration: TIME_TO_ACT_MS,
        });
        close();
      } else if (problem.kind === "conflict") {
        seen.current = undefined;
        onChanged();
      }
    },
  });
  return { form, close };
}
