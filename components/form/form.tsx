import { type ComponentProps, createContext, type ReactElement, use } from "react";
import { type FieldValues, FormProvider, useFormState } from "react-hook-form";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { LeaveGuard, type LeaveGuardProps } from "./leave-guard";
import type { Question } from "./use-doubts";
import type { FormKit } from "./use-form";

type FormProps<Values extends FieldValues> = Omit<ComponentProps<"form">, "onSubmit" | "ref"> & {
  form: FormKit<Values>;
  /** By default, leaving asks first once any field has changed. */
  guard?: LeaveGuardProps | false;
};

const KitContext = createContext<unknown>(null);

/** The form around a field that is not handed it. */
export function useFormKit<Values extends FieldValues>(): FormKit<Values> {
  return use(KitContext) as FormKit<Values>;
}

function DoubtsDialog({ doubts, answer }: Question): ReactElement {
  return (
    <ConfirmDialog
      open
      onOpenChange={() => answer(false)}
      variant="primary"
      title="Is this right?"
      text={doubts.map((doubt) => (
        <span key={doubt} className="mt-1 block text-foreground">
          {doubt}
        </span>
      ))}
      cancelLabel="Keep editing"
      confirmLabel="Save anyway"
      onConfirm={() => answer(true)}
    />
  );
}

export function Form<Values extends FieldValues>({ form, guard, ...props }: FormProps<Values>): ReactElement {
  const { isDirty } = useFormState({ control: form.control });
  return (
    <FormProvider {...form}>
      <KitContext value={form}>
        <form {...form.formProps} {...props} />
      </KitContext>
      {form.question && <DoubtsDialog {...form.question} />}
      {guard !== false && (
        <LeaveGuard
          form={form.formProps.ref}
          hasChanges={() => isDirty && !form.sending}
          onDiscard={() => form.reset()}
          {...guard}
        />
      )}
    </FormProvider>
  );
}

type FormFailureProps = {
  form: Pick<FormKit<FieldValues>, "failure" | "problem">;
  /** Puts the form's own words round the cause. A problem with a `detail` speaks for itself. */
  word?: (cause: string) => string;
};

/** Shows a problem that belongs to no field. */
export function FormFailure({ form: { failure, problem }, word }: FormFailureProps): ReactElement | null {
  if (!failure) return null;
  return (
    <p role="alert" className="col-span-full text-danger">
      {word && !problem?.detail ? word(failure) : failure}
    </p>
  );
}
