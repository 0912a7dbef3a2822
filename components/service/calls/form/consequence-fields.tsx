import { type ReactElement, useRef } from "react";
import { useWatch } from "react-hook-form";
import { Field } from "@/components/fields/field";
import { Input } from "@/components/ui/input";
import { CALL_FIELDS } from "@/lib/service/calls/fields";
import { formatDay } from "@/lib/values/day";
import { readTypedDay } from "@/lib/values/typed-day";
import { CallField } from "./call-field";
import { type Foreseen, foreseeSave } from "./foresee-save";
import { useCallForm, useFormSetup } from "./form-context";
import type { FormValues } from "./form-values";

function useForeseen(): { typed: FormValues; foreseen: Foreseen } {
  const typed = useWatch() as FormValues;
  return { typed, foreseen: foreseeSave(useFormSetup(), typed) };
}

function useStatusName(id: number | string): string | undefined {
  return useFormSetup().choices.jobStatus.find((status) => status.id === Number(id))?.name;
}

/** Moves the status along with the engineer, in sight of the editor, and back again if the choice is undone. */
export function EngineerField(): ReactElement {
  const setup = useFormSetup();
  const { change, getValues } = useCallForm();
  const status = useWatch<FormValues, "jobStatusId">({ name: "jobStatusId" });
  const statusName = useStatusName(status);
  const move = useRef<{ from: string; to: string }>(null);

  function followEngineer(engineerId: string): void {
    const from = move.current?.to === status ? move.current.from : status;
    const to = String(
      foreseeSave(setup, { ...getValues(), engineerId, jobStatusId: from }).jobStatusId || "",
    );
    move.current = to === from ? null : { from, to };
    if (to !== status) change("jobStatusId", to);
  }

  const isMoved = move.current?.to === status;
  return (
    <CallField
      name="engineerId"
      onChanged={followEngineer}
      hint={isMoved && `Job status is now ${statusName}.`}
    />
  );
}

export function JobStatusField(): ReactElement {
  const { withPartTwo } = useFormSetup();
  const { typed, foreseen } = useForeseen();
  const movesTo = useStatusName(foreseen.jobStatusId);

  function hint(): string | undefined {
    if (movesTo && String(foreseen.jobStatusId) !== typed.jobStatusId) {
      return `Saves as ${movesTo}, because the call is ${typed.engineerId ? "getting an" : "losing its"} engineer.`;
    }
    if (foreseen.gdDate && typed.gdDate.trim() === "") {
      return `GD Date will be today, ${formatDay(foreseen.gdDate)}, unless you give one.`;
    }
    if (foreseen.gdDate || !readTypedDay(typed.gdDate)) return undefined;
    // Without the accounts duty the form does not know the Part II figures.
    return `GD Date will be emptied${withPartTwo ? "" : ", unless the call has a charge or a commission"}.`;
  }

  return <CallField name="jobStatusId" hint={hint()} />;
}

export function TatField(): ReactElement {
  const { typed, foreseen } = useForeseen();
  const tat = readTypedDay(typed.callDate) && foreseen.tat;
  return (
    <Field
      label={CALL_FIELDS.tat.label}
      action={<span className="text-muted-foreground">Days, from the call date</span>}
    >
      {(control) => <Input {...control} readOnly tabIndex={-1} value={tat ?? ""} />}
    </Field>
  );
}
