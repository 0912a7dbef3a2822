import { type ChangeEvent, type ReactElement, useId } from "react";
import type { Question } from "@/components/form/use-doubts";
import type { JobField, JobStatus } from "@/lib/field/engineer-jobs/job";
import type { FieldConflict } from "@/lib/service/calls/call";
import { LONG_TEXT, SHORT_TEXT } from "@/lib/values/text";
import { CHOICE, INPUT, NOTICE, PLAIN_BUTTON } from "./styles";

const LABELS: Record<JobField | "reference", string> = {
  jobStatusId: "Status",
  collected: "Amount collected (₹)",
  reference: "Reference (optional)",
  remarks: "Remarks",
  workDone: "Work done",
  parts: "Parts",
  modelNumber: "Model number",
  indoorSerial: "Indoor serial",
  outdoorSerial: "Outdoor serial",
};

type Props = {
  field: keyof typeof LABELS;
  label?: string;
  value: string;
  error?: string;
  onChange: (text: string) => void;
};

export function TextField({ field, label = LABELS[field], value, error, onChange }: Props): ReactElement {
  const id = useId();
  const control = {
    id,
    name: field,
    value,
    className: INPUT,
    autoComplete: "off",
    "aria-invalid": error ? true : undefined,
    "aria-describedby": error && `${id}-error`,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(target.value),
  };
  return (
    <div className="flex flex-col gap-1">
      <label htmlFor={id} className="font-semibold">
        {label}
      </label>
      {field === "remarks" || field === "workDone" || field === "parts" ? (
        <textarea {...control} rows={field === "parts" ? 2 : 3} maxLength={LONG_TEXT} />
      ) : (
        <input
          {...control}
          inputMode={field === "collected" ? "decimal" : "text"}
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={SHORT_TEXT}
        />
      )}
      {error && (
        <p id={`${id}-error`} className="font-medium text-danger">
          {error}
        </p>
      )}
    </div>
  );
}

export function StatusField({
  statuses,
  value,
  error,
  onChange,
}: Props & { statuses: JobStatus[] }): ReactElement {
  return (
    <fieldset>
      <legend className="mb-1 font-semibold">{LABELS.jobStatusId}</legend>
      <div className="grid grid-cols-2 gap-2">
        {statuses.map(({ id, name }) => (
          <label key={id} className={`${CHOICE} gap-2 px-2.5`}>
            <input
              type="radio"
              name="status"
              className="size-5 shrink-0 accent-primary-strong"
              checked={value === String(id)}
              onChange={() => onChange(String(id))}
            />
            {name}
          </label>
        ))}
      </div>
      {error && <p className="mt-1 font-medium text-danger">{error}</p>}
    </fieldset>
  );
}

type ChoiceProps = { conflict: FieldConflict; onChoose: (whose: "mine" | "theirs") => void };

export function ConflictChoice({
  conflict: { field, theirs, theirsName },
  onChoose,
}: ChoiceProps): ReactElement {
  return (
    <div className={`${NOTICE} flex flex-col gap-2`}>
      <p className="whitespace-pre-wrap">
        The office changed {LABELS[field as JobField]} to: {theirsName ?? theirs ?? "(empty)"}
      </p>
      <div className="grid grid-cols-2 gap-2 text-foreground">
        <button type="button" data-attention className={PLAIN_BUTTON} onClick={() => onChoose("mine")}>
          Keep mine
        </button>
        <button type="button" className={PLAIN_BUTTON} onClick={() => onChoose("theirs")}>
          Use theirs
        </button>
      </div>
    </div>
  );
}

/** Takes the Save button's place, with the safe answer under a thumb that taps twice. */
export function DoubtNotice({ doubts, answer }: Question): ReactElement {
  return (
    <div className={`${NOTICE} flex flex-col gap-2`}>
      <p role="alert">{doubts.join(" ")} Is this right?</p>
      <div className="flex flex-col gap-2 text-foreground">
        <button type="button" className={PLAIN_BUTTON} onClick={() => answer(true)}>
          Save anyway
        </button>
        <button type="button" className={PLAIN_BUTTON} onClick={() => answer(false)}>
          Keep editing
        </button>
      </div>
    </div>
  );
}
