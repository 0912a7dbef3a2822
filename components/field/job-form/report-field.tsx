import type { ReactElement } from "react";
import { ScanButton } from "@/components/field/phone-ui/scan-button";
import { type ReportField as Field, REPORT_LABELS } from "@/lib/field/job-events/job-event";
import { textOf } from "@/lib/field/phone-queue/read-form";
import type { FieldsProps } from "./payment-fields";
import { TextField } from "./text-field";

const SCANNED: Field[] = ["modelNumber", "indoorSerial", "outdoorSerial"];

export function ReportField({
  field,
  job,
  typed,
  errors,
  change,
}: FieldsProps & { field: Field }): ReactElement {
  const label = REPORT_LABELS[field];
  const isRequired =
    (field === "closureCode" && job.requires.includes("code")) ||
    (field === "indoorSerial" && job.requires.includes("serial"));

  function set(text: string): void {
    const { [field]: _, ...changes } = typed.changes;
    const { [field]: first = job[field] ?? "", ...loaded } = typed.loaded;
    change(
      text === (job[field] ?? "")
        ? { changes, loaded }
        : { changes: { ...changes, [field]: text }, loaded: { ...loaded, [field]: first } },
    );
  }

  return (
    <TextField
      label={isRequired ? `${label} (needed to finish)` : label}
      kind={field === "workDone" || field === "parts" ? "words" : "code"}
      value={textOf(job, typed, field)}
      error={errors[field]}
      onChange={set}
    >
      {SCANNED.includes(field) && <ScanButton label={label} onScan={set} />}
    </TextField>
  );
}
