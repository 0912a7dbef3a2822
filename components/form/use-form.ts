import { standardSchemaResolver } from "@hookform/resolvers/standard-schema";
import { useRouter } from "next/navigation";
import { useRef } from "react";
import {
  type DefaultValues,
  type FieldValues,
  type Path,
  type PathValue,
  type Resolver,
  type UseFormReturn,
  useForm as useHookForm,
} from "react-hook-form";
import { toast } from "sonner";
import * as z from "zod/mini";
import { send } from "@/components/client/send";
import type { Problem } from "@/lib/platform/access/refusal";
import { newSaveKey } from "@/lib/values/save-key";
import type { Outcome } from "@/lib/web/action";
import { placeErrors } from "./place-errors";
import { savedBefore } from "./save-key";
import { type Doubts, type Question, useDoubts } from "./use-doubts";
import { type Submission, useSubmit } from "./use-submit";

export type Rules<Values> = { [Name in keyof Values]?: z.ZodMiniType<Values[Name]> };

type Options<Values extends FieldValues, Data> = {
  defaultValues: Values;
  /** Checks and tidies the fields that it names. The server's own checks need no copy here. */
  rules?: (typed: Values) => Rules<Values>;
  /** Work that must end first, such as uploads. What is typed meanwhile is saved too. */
  waitFor?: () => Promise<void>;
  doubts?: (values: Values) => Doubts;
  /**
   * `key` stays the same until a save succeeds. A form that creates something passes it to `performOnce`.
   * One that edits sends only `changes`, so that someone else's edit to another field survives.
   */
  save: (values: Values, key: string, changes: Partial<Values>) => Promise<Outcome<Data>>;
  onSaved?: (data: Data, values: Values) => void;
  onRefused?: (problem: Problem) => void;
  /** The form goes away once saved, and stays busy until it has. */
  leaves?: boolean;
};

export type FormKit<Values extends FieldValues> = UseFormReturn<Values> &
  Submission & {
    /** Sets a field as typing would, which clears its error. */
    change: <Name extends Path<Values>>(name: Name, value: PathValue<Values, Name>) => void;
    /** Makes a save wait for a field's value that is on its way, and stop if `arrives` resolves to false. */
    holdFor: (arrives: Promise<boolean>) => void;
    /** The message of a problem that no field shows. */
    failure: string | null;
    question: Question | null;
  };

/** The state of a form, for `<Form>` and its fields. */
export function useForm<Values extends FieldValues, Data>(options: Options<Values, Data>): FormKit<Values> {
  const { defaultValues, rules, waitFor, doubts, save, onSaved, onRefused, leaves } = options;
  const router = useRouter();
  const key = useRef<string>(null);
  const awaited = useRef(new Set<Promise<boolean>>());
  // A try whose reply was lost may have been saved, so a field that it changed is sent even if put back since.
  const unanswered = useRef<string[]>([]);
  const { question, ask } = useDoubts();
  const resolver: Resolver<Values> = (typed, ...rest) => {
    const schema = z.looseObject((rules?.(typed) ?? {}) as z.core.$ZodShape);
    return (standardSchemaResolver(schema) as Resolver<Values>)(typed, ...rest);
  };
  const form = useHookForm<Values>({
    defaultValues: defaultValues as DefaultValues<Values>,
    resolver,
    reValidateMode: "onSubmit",
    // It would follow the order in which fields were registered, not the order on the page.
    shouldFocusError: false,
  });

  async function validValues(): Promise<Values | undefined> {
    let valid: Values | undefined;
    await form.handleSubmit((values) => {
      valid = values;
    })();
    return valid;
  }

  function refused(problem: Problem): void {
    for (const [name, message] of Object.entries(placeErrors(problem, form.getValues()))) {
      form.setError(name as Path<Values>, { message });
    }
    if (savedBefore(problem)) {
      key.current = null;
      router.refresh();
    }
    onRefused?.(problem);
  }

  function changesIn(values: Values): Partial<Values> {
    const changed = Object.entries(values).filter(
      ([name, value]) => value !== form.formState.defaultValues?.[name] || unanswered.current.includes(name),
    );
    return Object.fromEntries(changed) as Partial<Values>;
  }

  async function attempt(lock: () => void): Promise<Outcome<Data> | null> {
    if ((await Promise.all(awaited.current)).includes(false)) return null;
    if (waitFor && (await validValues())) await waitFor();
    const values = await validValues();
    // Leaving the form abandons a save that was waiting.
    if (!values || !submission.formProps.ref.current) return null;
    if (!(await ask(doubts?.(values), (name) => form.setFocus(name as Path<Values>)))) return null;
    key.current ??= newSaveKey();
    const sentKey = key.current;
    const changes = changesIn(values);
    lock();
    const outcome = await send(() => save(values, sentKey, changes));
    if (!outcome.ok && outcome.problem.kind === "unavailable") unanswered.current = Object.keys(changes);
    if (outcome.ok) {
      key.current = null;
      unanswered.current = [];
      if (outcome.repeated) toast.info("This was already recorded, so nothing was added twice.");
      onSaved?.(outcome.data, values);
    } else refused(outcome.problem);
    return outcome;
  }

  const submission = useSubmit(attempt, leaves);
  const { problem } = submission;
  const onFields = problem && Object.keys(placeErrors(problem, form.getValues())).length > 0;

  return {
    ...form,
    ...submission,
    question,
    failure: problem && !onFields ? problem.message : null,
    holdFor(arrives): void {
      awaited.current.add(arrives);
      void arrives.finally(() => awaited.current.delete(arrives));
    },
    change(name, value): void {
      form.setValue(name, value, { shouldDirty: true });
      form.clearErrors(name);
    },
  };
}
