import { useRouter } from "next/navigation";
import { type RefObject, type SubmitEvent, useEffect, useRef, useState, useTransition } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import type { MasterKind } from "@/lib/directory/masters/master";
import { doneMessage, ENGINEER_PHONE_MESSAGE, type Master } from "@/lib/directory/masters/master";
import type { FieldErrors } from "@/lib/platform/access/refusal";
import type { Outcome } from "@/lib/web/action";
import { createMasterAction, updateMasterAction } from "./actions";
import { createFailure } from "./wording";

type Values = Record<"name" | "phone" | "city" | "password", string>;

export type MasterForm = {
  values: Values;
  /** By field, with `form` for a failure that belongs to none. */
  errors: FieldErrors;
  busy: boolean;
  set: (field: keyof Values) => (text: string) => void;
  formProps: {
    ref: RefObject<HTMLFormElement | null>;
    method: "post";
    onSubmit: (event: SubmitEvent) => void;
  };
};

function valuesOf(master?: Master): Values {
  return { name: master?.name ?? "", phone: master?.phone ?? "", city: master?.city ?? "", password: "" };
}

/** Edits `master`, or adds a value when there is none. */
export function useMasterForm(
  kind: MasterKind,
  master: Master | undefined,
  onSaved: (saved: Master) => void,
): MasterForm {
  const router = useRouter();
  const ref = useRef<HTMLFormElement>(null);
  const [loaded] = useState(valuesOf(master));
  const [values, setValues] = useState(loaded);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [failures, setFailures] = useState(0);
  const [busy, startTransition] = useTransition();

  useEffect(() => {
    if (failures > 0) ref.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [failures]);

  function fail(found: FieldErrors): void {
    setErrors(found);
    setFailures(failures + 1);
  }

  function save(): Promise<Outcome<Master>> {
    if (!master) return createMasterAction({ kind, ...values });
    // Only what was changed here, so that someone else's edit to another field survives.
    const changed = Object.entries(values).filter(([field, text]) => text !== loaded[field as keyof Values]);
    return updateMasterAction({ kind, id: master.id, ...Object.fromEntries(changed) });
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (busy) return;
    if (kind === "engineer" && values.phone.length !== 10) {
      fail({ phone: ENGINEER_PHONE_MESSAGE });
      return;
    }
    startTransition(async () => {
      const outcome = await send(save);
      if (!outcome.ok) {
        const { fields, message } = outcome.problem;
        return fail(fields ?? { form: master ? message : createFailure(kind, message) });
      }
      toast.success(doneMessage(kind, master ? "Updated" : "Created"));
      setErrors({});
      if (!master) {
        setValues(loaded);
        ref.current?.querySelector("input")?.focus();
        return onSaved(outcome.data);
      }
      // Together, so that the row never shows its old name again.
      startTransition(() => {
        router.refresh();
        onSaved(outcome.data);
      });
    });
  }

  const set: MasterForm["set"] = (field) => (text) => {
    setValues((typed) => ({ ...typed, [field]: text }));
    setErrors(({ [field]: _cleared, ...others }) => others);
  };

  return { values, errors, busy, set, formProps: { ref, method: "post", onSubmit } };
}
